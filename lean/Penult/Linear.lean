module
public import Penult.Decide
public import Penult.Questions

/-!
Conditions as linear inequalities. A theorem states a condition by its rule. The instances here turn the rule into
inequalities, and a test shows that those imply the ones that a formula was made from.
-/
@[expose] public section
namespace Penult
variable {m n : Nat} {p : Position m n}

abbrev Terms (m n : Nat) := List (Cell m n × Int)

open Classical in
/-- The sum of the numbers beside the cells that hold a token. -/
noncomputable def valueOf (terms : Terms m n) (p : Position m n) : Int := (terms.map fun t => if p t.1 then t.2 else 0).sum

structure Inequality (m n : Nat) where
  terms : Terms m n
  most : Int

abbrev Inequality.Holds (i : Inequality m n) (p : Position m n) : Prop := valueOf i.terms p ≤ i.most

abbrev Choice (m n : Nat) := List (Inequality m n)

/-- Each choice has an inequality that holds. -/
def Meets (choices : List (Choice m n)) (p : Position m n) : Prop := ∀ choice ∈ choices, ∃ i ∈ choice, i.Holds p

theorem valueOf_eq [decides : DecidablePred p] (terms) : valueOf terms p = (terms.map fun t => if p t.1 then t.2 else 0).sum := by
  obtain rfl : decides = fun c => Classical.propDecidable (p c) := Subsingleton.elim _ _
  rfl

instance [DecidablePred p] (choices) : Decidable (Meets choices p) :=
  decidable_of_iff (∀ choice ∈ choices, ∃ i ∈ choice, (i.terms.map fun t => if p t.1 then t.2 else 0).sum ≤ i.most)
    (by simp only [Meets, Inequality.Holds, valueOf_eq])

@[simp] theorem valueOf_nil : valueOf [] p = 0 := rfl

open Classical in
@[simp] theorem valueOf_cons {t terms} : valueOf (t :: terms) p = (if p t.1 then t.2 else 0) + valueOf terms p := rfl

@[simp] theorem valueOf_append {a b} : valueOf (a ++ b) p = valueOf a p + valueOf b p := by
  induction a <;> simp [*, Int.add_assoc]

def scaled (k : Int) (terms : Terms m n) : Terms m n := terms.map fun t => (t.1, k * t.2)

@[simp] theorem valueOf_scaled {k terms} : valueOf (scaled k terms) p = k * valueOf terms p := by
  induction terms with
  | nil => simp [scaled]
  | cons t terms ih => rw [scaled, List.map_cons, valueOf_cons, valueOf_cons, ← scaled, ih]; split <;> simp [Int.mul_add]

open Classical in
theorem valueOf_ones {listed : List (Cell m n)} : valueOf (listed.map (·, 1)) p = listed.countP (p ·) := by
  induction listed with
  | nil => rfl
  | cons c _ ih => by_cases p c <;> simp [*, Int.add_comm]

theorem meets_append {a b} : Meets (a ++ b) p ↔ Meets a p ∧ Meets b p := List.forall_mem_append

/-! ## From a rule to inequalities -/

class Affine (f : Position m n → Int) where
  terms : Terms m n
  constant : Int := 0
  eq : ∀ p, f p = valueOf terms p + constant

class Linear (P : Position m n → Prop) where
  choices : List (Choice m n)
  iff : ∀ p, P p ↔ Meets choices p

section
variable {f g : Position m n → Int} {P Q : Position m n → Prop}

instance (priority := high) {k : Int} : Affine fun _ : Position m n => k := { terms := [], constant := k, eq := by simp }

instance {region : Cell m n → Prop} [DecidablePred region] : Affine fun p => tokensIn region p where
  terms := ((cells m n).filter (region ·)).map (·, 1)
  eq p := by
    rw [valueOf_ones, List.countP_filter, Int.add_zero]
    exact congrArg _ (List.countP_congr (by simp [and_comm]))

instance {value : Cell m n → Int} : Affine fun p => total value p where
  terms := (cells m n).map fun c => (c, value c)
  eq p := by rw [valueOf, List.map_map, Int.add_zero]; rfl

instance {weights} {window : List (Cell m n)} : Affine fun p => weigh weights window p where
  terms := window.zip weights
  eq _ := (Int.add_zero _).symm

instance [a : Affine f] [b : Affine g] : Affine fun p => f p + g p where
  terms := a.terms ++ b.terms
  constant := a.constant + b.constant
  eq p := by rw [a.eq, b.eq, valueOf_append]; omega

instance {k : Int} [a : Affine f] : Affine fun p => k * f p where
  terms := scaled k a.terms
  constant := k * a.constant
  eq p := by rw [a.eq, valueOf_scaled, Int.mul_add]

instance Affine.sub [a : Affine f] [b : Affine g] : Affine fun p => f p - g p where
  terms := a.terms ++ scaled (-1) b.terms
  constant := a.constant - b.constant
  eq p := by rw [a.eq, b.eq, valueOf_append, valueOf_scaled]; omega

/-- `f p` is at most `most`. -/
@[instance_reducible] def Linear.atMost (a : Affine f) (most : Int) (iff : ∀ p, P p ↔ f p ≤ most) : Linear P where
  choices := [[⟨a.terms, most - a.constant⟩]]
  iff p := by simp [iff, Meets, Inequality.Holds, a.eq p]; omega

instance Linear.le [Affine f] [Affine g] : Linear fun p => f p ≤ g p := .atMost (Affine.sub (f := f) (g := g)) 0 (by omega)

instance [Affine f] [Affine g] : Linear fun p => f p < g p := .atMost (Affine.sub (f := f) (g := g)) (-1) (by omega)

instance Linear.and [a : Linear P] [b : Linear Q] : Linear fun p => P p ∧ Q p where
  choices := a.choices ++ b.choices
  iff p := by rw [meets_append, a.iff, b.iff]

@[instance_reducible] def Linear.of (a : Linear Q) (iff : ∀ p, P p ↔ Q p) : Linear P := ⟨a.choices, fun p => (iff p).trans (a.iff p)⟩

instance [Affine f] [Affine g] : Linear fun p => f p = g p :=
  .of (Q := fun p => f p ≤ g p ∧ g p ≤ f p) inferInstance fun _ => Int.le_antisymm_iff

instance {f g : Position m n → Nat} [Affine fun p => f p] [Affine fun p => g p] : Linear fun p => f p ≤ g p :=
  .of (Q := fun p => (f p : Int) ≤ g p) inferInstance fun _ => Int.ofNat_le.symm

instance {f g : Position m n → Nat} [Affine fun p => f p] [Affine fun p => g p] : Linear fun p => f p < g p :=
  .of (Q := fun p => (f p : Int) < g p) inferInstance fun _ => Int.ofNat_lt.symm

instance {f g : Position m n → Nat} [Affine fun p => f p] [Affine fun p => g p] : Linear fun p => f p = g p :=
  .of (Q := fun p => (f p : Int) = g p) inferInstance fun _ => Int.ofNat_inj.symm

instance Linear.or [a : Linear P] [b : Linear Q] : Linear fun p => P p ∨ Q p where
  choices := a.choices.flatMap fun one => b.choices.map (one ++ ·)
  iff p := by
    simp only [a.iff, b.iff, Meets, List.forall_mem_flatMap, List.forall_mem_map, List.mem_append]
    grind

instance Linear.each {α} {items : List α} {P : α → Position m n → Prop} [a : ∀ x, Linear (P x)] :
    Linear fun p => ∀ x ∈ items, P x p where
  choices := items.flatMap fun x => (a x).choices
  iff p := by simp only [Meets, List.forall_mem_flatMap, (a _).iff]

instance {P : Cell m n → Position m n → Prop} [∀ c, Linear (P c)] : Linear fun p => ∀ c, P c p :=
  .of (Linear.each (items := cells m n) (P := P)) fun _ => ⟨fun h c _ => h c, fun h c => h c (mem_cells c)⟩

instance {k} {P : Fin k → Position m n → Prop} [∀ i, Linear (P i)] : Linear fun p => ∀ i, P i p :=
  .of (Linear.each (items := List.finRange k) (P := P)) (by simp)

instance {given : Prop} [Decidable given] [a : Linear P] : Linear fun p => given → P p where
  choices := if given then a.choices else []
  iff p := by split <;> simp [*, a.iff, Meets]

instance Linear.token {c : Cell m n} : Linear fun p => p c where
  choices := [[⟨[(c, -1)], -1⟩]]
  iff p := by by_cases p c <;> simp [Meets, Inequality.Holds, *]

instance Linear.empty {c : Cell m n} : Linear fun p => ¬ p c where
  choices := [[⟨[(c, 1)], 0⟩]]
  iff p := by by_cases p c <;> simp [Meets, Inequality.Holds, *]

instance {c : Cell m n} [a : Linear P] : Linear fun p => p c → P p :=
  .of (Linear.or (a := .empty (c := c)) (b := a)) (by grind)

instance {c : Cell m n} [a : Linear P] : Linear fun p => ¬ p c → P p :=
  .of (Linear.or (a := .token (c := c)) (b := a)) (by grind)

/-- With weight 1 on each token of a pattern and -1 on each empty cell, only a match has the greatest weight. -/
def matching : List (Cell m n × Mark) → Terms m n × Int
  | [] => ([], 0)
  | (c, mark) :: rest => let (terms, most) := matching rest
    match mark with
    | .token => ((c, 1) :: terms, most + 1)
    | .empty => ((c, -1) :: terms, most)
    | .free => (terms, most)

theorem shows_iff {pattern} {window : List (Cell m n)} :
    Shows pattern window p ↔ (matching (window.zip pattern)).2 ≤ valueOf (matching (window.zip pattern)).1 p := by
  unfold Shows
  suffices ∀ pairs, valueOf (matching pairs).1 p ≤ (matching pairs).2 ∧
      ((∀ pair ∈ pairs, (pair.2 = .token → p pair.1) ∧ (pair.2 = .empty → ¬ p pair.1)) ↔
        (matching pairs).2 ≤ valueOf (matching pairs).1 p) from (this _).2
  intro pairs
  induction pairs with
  | nil => simp [matching]
  | cons pair rest ih =>
    obtain ⟨c, mark⟩ := pair
    rw [List.forall_mem_cons, ih.2]
    have := ih.1
    cases mark <;> by_cases p c <;> simp [matching, ‹_›] <;> grind

instance {pattern} {window : List (Cell m n)} : Linear fun p => ¬ Shows pattern window p where
  choices := let (terms, most) := matching (window.zip pattern); [[⟨terms, most - 1⟩]]
  iff p := by simp [shows_iff, Meets, Inequality.Holds]; omega

instance {pattern} {windows : List (List (Cell m n))} : Linear fun p => ∃ window ∈ windows, Shows pattern window p where
  choices := [windows.map fun window => let (terms, most) := matching (window.zip pattern); ⟨scaled (-1) terms, -most⟩]
  iff p := by
    simp only [shows_iff, Meets, List.forall_mem_singleton, List.mem_map]
    exact ⟨fun ⟨w, mem, h⟩ => ⟨_, ⟨w, mem, rfl⟩, by simpa [Inequality.Holds] using h⟩,
      fun ⟨_, ⟨w, mem, rfl⟩, h⟩ => ⟨w, mem, by simpa [Inequality.Holds] using h⟩⟩

end

/-! ## From some inequalities to others -/

def coefficient (terms : Terms m n) (c : Cell m n) : Int := ((terms.filter (·.1 = c)).map (·.2)).sum

theorem valueOf_eq_zero {terms : Terms m n} (h : ∀ t ∈ terms, coefficient terms t.1 = 0) : valueOf terms p = 0 := by
  induction e : terms.length using Nat.strongRecOn generalizing terms with
  | _ k ih =>
    obtain _ | ⟨⟨c, k⟩, rest⟩ := terms
    · rfl
    classical
    have split (terms : Terms m n) :
        valueOf terms p = (if p c then coefficient terms c else 0) + valueOf (terms.filter (·.1 ≠ c)) p := by
      induction terms with
      | nil => simp [coefficient]
      | cons t _ ih => by_cases t.1 = c <;> by_cases p c <;> simp_all [coefficient] <;> omega
    rw [split, h (c, k) (.head _), ih _ ?_ (fun t mem => ?_) rfl]
    · simp
    · exact e ▸ List.length_filter_lt_length_iff_exists.2 ⟨_, .head _, by simp⟩
    · obtain ⟨mem, other⟩ := List.mem_filter.1 mem
      rw [← h t mem, coefficient, List.filter_filter, coefficient]
      exact congrArg _ (congrArg _ (List.filter_congr (by grind)))

namespace Inequality

/-- How far the least possible value is below the bound. -/
def room (i : Inequality m n) : Int := i.most - (i.terms.map (min ·.2 0)).sum

def range (i : Inequality m n) : Nat := (i.terms.map (·.2.natAbs)).sum

theorem bounds (i : Inequality m n) (p) : i.most - i.room ≤ valueOf i.terms p ∧ valueOf i.terms p ≤ i.most - i.room + i.range := by
  simp only [room, range, Int.sub_sub_self]
  induction i.terms with
  | nil => simp
  | cons t _ ih => simp only [valueOf_cons, List.map_cons, List.sum_cons]; split <;> omega

def implies (i j : Inequality m n) : Bool :=
  let difference := i.terms ++ scaled (-1) j.terms
  i.most ≤ j.most && difference.all (coefficient difference ·.1 = 0)

def image (σ : Cell m n → Cell m n) (i : Inequality m n) : Inequality m n := ⟨i.terms.map fun t => (σ t.1, t.2), i.most⟩

def without (holes : List (Cell m n)) (i : Inequality m n) : Inequality m n := ⟨i.terms.filter (·.1 ∉ holes), i.most⟩

end Inequality

def Choice.hash (choice : Choice m n) : Nat :=
  Int.natAbs ((choice.flatMap Inequality.terms).map fun t => Int.ofNat ((index t.1 + 1) ^ 3) * t.2).sum

/-- Each of the `wanted` always holds, or is weaker than one that is `known`. Most are found by their hash. -/
def follow (known wanted : List (Choice m n)) : Bool :=
  let sorted := buckets Choice.hash known
  wanted.all fun choice =>
    let isStronger (other : Choice m n) := other.all fun i => choice.any i.implies || i.room < 0
    (bucket sorted choice.hash).any isStronger || choice.any (fun j => j.range ≤ j.room) || known.any isStronger

theorem Meets.follow {known wanted} (h : Meets known p) (follows : follow known wanted) : Meets wanted p := by
  intro choice mem
  have stronger {other} (mem : other ∈ known) (all : other.all fun i => choice.any i.implies || i.room < 0) :
      ∃ j ∈ choice, j.Holds p := by
    obtain ⟨i, mem, holds⟩ := h other mem
    have := List.all_eq_true.1 all i mem
    simp only [Bool.or_eq_true, List.any_eq_true, Inequality.implies, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at this
    obtain ⟨j, mem, most, same⟩ := this.resolve_right (by have := i.bounds p; omega)
    have := valueOf_eq_zero (p := p) same
    rw [valueOf_append, valueOf_scaled] at this
    exact ⟨j, mem, by omega⟩
  have := List.all_eq_true.1 follows choice mem
  simp only [Bool.or_eq_true, List.any_eq_true, decide_eq_true_eq] at this
  obtain (⟨_, mem, all⟩ | ⟨j, mem, always⟩) | ⟨_, mem, all⟩ := this
  · exact stronger (mem_of_bucket mem) all
  · exact ⟨j, mem, by have := j.bounds p; omega⟩
  · exact stronger mem all

theorem meets_map {choices} {f : Inequality m n → Inequality m n} {q} (same : ∀ i, (f i).Holds p ↔ i.Holds q) :
    Meets (choices.map (·.map f)) p ↔ Meets choices q := by
  simp only [Meets, List.forall_mem_map, ← same]
  exact forall₂_congr fun _ _ => by grind

theorem meets_image {choices σ} : Meets (choices.map (·.map (·.image σ))) p ↔ Meets choices (p ∘ σ) :=
  meets_map fun i => by simp only [Inequality.Holds, Inequality.image, valueOf, List.map_map]; rfl

theorem valueOf_without {holes} {i : Inequality m n} (empty : ∀ c ∈ holes, ¬ p c) :
    valueOf (i.without holes).terms p = valueOf i.terms p := by
  simp only [Inequality.without]
  induction i.terms with
  | nil => rfl
  | cons t _ ih => by_cases t.1 ∈ holes <;> simp_all [-Prod.forall]

theorem Linear.holds (P : Position m n → Prop) [a : Linear P] (h : Meets a.choices p) : P p := (a.iff p).2 h

theorem Linear.meets (P : Position m n → Prop) [a : Linear P] {holes wanted}
    (follows : follow (a.choices.map (·.map (·.without holes))) wanted) (empty : ∀ c ∈ holes, ¬ p c) (h : P p) : Meets wanted p :=
  ((meets_map fun i => by rw [Inequality.Holds, valueOf_without empty]; rfl).2 ((a.iff p).1 h)).follow follows

theorem Affine.value_eq (f : Position m n → Int) [a : Affine f] [DecidablePred p] {value}
    (h : (a.terms.map fun t => if p t.1 then t.2 else 0).sum + a.constant = value) : f p = value := by
  rwa [a.eq, valueOf_eq]

end Penult
