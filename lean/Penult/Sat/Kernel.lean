module
public import Penult.Sat.Formula
public import Penult.Strict

/-!
A small refutation that the kernel checks alone. It has the formula's clauses that it uses, over numbered variables, and
then lemmas that each follow by unit propagation, down to the empty clause. Literal `2 * x` is variable `x`, and
`2 * x + 1` is its negation. Variable 0 is true.
-/
@[expose] public section
namespace Penult.Sat
variable {α : Type}

/-- Each clause, and each lemma's hints, is a number for `unpack`. -/
structure SmallProof where
  /-- Bit `i` is set if the formula's clause `i` is used, counting only the clauses that are not trivial. -/
  used : Nat
  /-- The clauses that are used, and then the lemmas, eight to a row. -/
  clauses : List (List Nat)
  /-- For each lemma, the clauses that become unit, counted from 1. -/
  hints : List (List Nat)

/-- Entry `i` of a list, in a number of steps that is logarithmic once the kernel has cached the way to its neighbours. -/
def tailAt (items : List α) : (fuel step i : Nat) → List α
  | 0, _, _ => items
  | fuel + 1, step, i =>
    bif Nat.beq i 0 then items else
    (strictly (Nat.div i 8) (tailAt items fuel (Nat.mul step 8))).drop (Nat.mul (Nat.mod i 8) step)

def entry (items : List α) (i : Nat) : Option α := (strictly i (tailAt items 8 1)).head?

/-! ## Unit propagation -/

def Satisfies (true_ : Nat → Prop) (clause : List Nat) : Prop := ∃ l ∈ clause, true_ l

def opposite (l : Nat) : Nat := Nat.add (Nat.mul 2 (Nat.div l 2)) (Nat.sub 1 (Nat.mod l 2))

def withBit (bits l : Nat) : Nat := Nat.lor bits (Nat.pow 2 l)

def isClear (bits l : Nat) : Bool := Nat.beq (Nat.land 1 (Nat.shiftRight bits l)) 0

/-- The hints, which are `known` at most, lead to a conflict once the literals in `falsified` are false. -/
def propagates (clause : Nat → List Nat) (known : Nat) : (hints : List Nat) → (falsified : Nat) → Bool
  | [], _ => false
  | hint :: hints, falsified => Nat.ble hint known &&
    match (strictly hint clause).filter (isClear falsified) with
    | [] => true
    | [l] => strictly (withBit falsified (opposite l)) (propagates clause known hints)
    | _ => false

/-- The clauses after `known` follow in turn from their hints, and the last is empty. -/
def derives (clause : Nat → List Nat) : (hints : List Nat) → (known : Nat) → Bool
  | [], known => (clause known).isEmpty
  | hints :: later, known =>
    strictly ((clause (known + 1)).foldl withBit (withBit 0 (opposite 0))) (propagates clause known (unpack hints)) &&
    strictly (known + 1) (derives clause later)

section
variable {true_ : Nat → Prop} {clause : Nat → List Nat} {known : Nat}

theorem isClear_iff {bits l} : isClear bits l ↔ ¬ bits.testBit l := by simp [isClear, Nat.testBit]

theorem testBit_withBit {bits l k} : (withBit bits l).testBit k ↔ bits.testBit k ∨ l = k := by
  simp [withBit, Nat.testBit_two_pow]

theorem propagates_sound {hints falsified} (consistent : ∀ l, true_ l → ¬ true_ (opposite l))
    (sofar : ∀ i ≤ known, Satisfies true_ (clause i)) (h : propagates clause known hints falsified) :
    ∃ l, falsified.testBit l ∧ true_ l := by
  induction hints generalizing falsified with
  | nil => cases h
  | cons hint hints ih =>
    simp only [propagates, strictly_eq, Bool.and_eq_true, Nat.ble_eq] at h
    obtain ⟨l, mem, holds⟩ := sofar hint h.1
    refine Classical.byCases (⟨l, ·, holds⟩) fun clear => ?_
    have left : l ∈ (clause hint).filter (isClear falsified) := List.mem_filter.2 ⟨mem, isClear_iff.2 clear⟩
    replace h := h.2
    split at h
    · simp_all
    · obtain ⟨k, bit, true_k⟩ := ih h
      rename_i unit only
      obtain rfl : l = unit := by simpa [only] using left
      exact ⟨k, (testBit_withBit.1 bit).resolve_right fun same => consistent l holds (same ▸ true_k), true_k⟩
    · cases h

theorem derives_sound {hints} (consistent : ∀ l, true_ l → ¬ true_ (opposite l)) (truth : true_ 0)
    (sofar : ∀ i ≤ known, Satisfies true_ (clause i)) : ¬ derives clause hints known := by
  have bits (ls : List Nat) (start l) : (ls.foldl withBit start).testBit l ↔ start.testBit l ∨ l ∈ ls := by
    induction ls generalizing start <;> simp only [List.foldl, *, testBit_withBit] <;> grind
  induction hints generalizing known with
  | nil => obtain ⟨_, mem, _⟩ := sofar known (Nat.le_refl _); simpa [derives] using List.ne_nil_of_mem mem
  | cons hints later ih =>
    simp only [derives, strictly_eq, Bool.and_eq_true]
    refine fun ⟨lemma, rest⟩ => ih (fun i le => (Nat.le_succ_iff.1 le).elim (sofar i) fun last => ?_) rest
    obtain ⟨l, bit, holds⟩ := propagates_sound consistent sofar lemma
    have : opposite 0 ≠ l := fun same => consistent 0 truth (same ▸ holds)
    exact ⟨l, by simpa [bits, last, testBit_withBit, this] using bit, holds⟩

end

/-! ## The clauses say no more than the formula -/

def picked : List α → (used : Nat) → List α
  | [], _ => []
  | a :: rest, used =>
    bif Nat.beq (Nat.mod used 2) 0 then strictly (Nat.div used 2) (picked rest) else a :: strictly (Nat.div used 2) (picked rest)

theorem mem_of_picked {a : α} {items used} (h : a ∈ picked items used) : a ∈ items := by
  induction items generalizing used with
  | nil => exact h
  | cons b items ih => simp only [picked, strictly_eq] at h; grind

/-- The variables are numbered in the order in which they are first seen, and stand for the literals in those places. -/
def firstSeen : List (Nat × Literal α) → (next : Nat) → List (Literal α)
  | [], _ => []
  | (l, literal) :: later, next =>
    bif Nat.beq (Nat.div l 2) next
    then (bif Nat.beq (Nat.mod l 2) 0 then literal else -literal) :: strictly (next + 1) (firstSeen later)
    else firstSeen later next

def nameOf (names : List (Literal α)) (l : Nat) : Literal α :=
  let name := (entry names (Nat.div l 2)).getD .top
  bif Nat.beq (Nat.mod l 2) 0 then name else -name

variable [DecidableEq α]

/-- Clause 0 is "true", which is literal 0. -/
def SmallProof.clause (proof : SmallProof) : Nat → List Nat
  | 0 => [0]
  | i + 1 => unpack (((entry proof.clauses (Nat.div i 8)).getD []).getD (Nat.mod i 8) 0)

/-- A numbered clause has no repeats, but two of its variables may have the same meaning. -/
def aligned (length : Nat) (clause : List (Literal α)) : List (Literal α) :=
  let literals := clause.filter (· ≠ -.top)
  bif Nat.beq literals.length length then literals else literals.eraseDups

theorem mem_aligned {length v} {l : Literal α} {clause} (mem : l ∈ clause) (holds : l.Holds v) : l ∈ aligned length clause := by
  have : l ≠ -.top := by rintro rfl; simp at holds
  simp only [aligned, cond_eq_ite]; split <;> simp [*]

def SmallProof.refutes (proof : SmallProof) (f : Formula α) : Bool :=
  let used := ((picked (f.filter (.top ∉ ·)) proof.used).zipIdx 1).map fun (clause, i) =>
    let numbered := strictly i proof.clause
    (numbered, aligned numbered.length clause)
  let names := .top :: firstSeen (used.flatMap fun (numbered, literals) => numbered.zip literals) 1
  (used.all fun (numbered, literals) => literals.isSublist (numbered.map (strictly · (nameOf names)))) &&
  strictly used.length (derives proof.clause proof.hints.flatten)

theorem SmallProof.noModel (proof : SmallProof) {f : Formula α} (h : proof.refutes f) (v) : ¬ Models v f := by
  intro model
  unfold refutes at h
  extract_lets used names at h
  simp only [strictly_eq, Bool.and_eq_true, List.all_eq_true, List.isSublist_iff_sublist] at h
  refine derives_sound (true_ := fun l => (nameOf names l).Holds v) (fun l => ?_) trivial (fun i le => ?_) h.2
  · have : opposite l / 2 = l / 2 ∧ (opposite l % 2 = 0 ↔ ¬ l % 2 = 0) := by
      rw [show opposite l = 2 * (l / 2) + (1 - l % 2) from rfl]; omega
    have named (l) : nameOf names l = if l % 2 = 0 then (entry names (l / 2)).getD .top else -(entry names (l / 2)).getD .top := by
      simp only [nameOf, cond_eq_ite, Nat.beq_eq]; rfl
    by_cases even : l % 2 = 0 <;> simp only [named, this, even] <;> simp
  · cases i with
    | zero => exact ⟨0, .head _, trivial⟩
    | succ i =>
      have inside := (h.1 _ (List.getElem_mem (l := used) le)).subset
      simp only [used, List.getElem_map, List.getElem_zipIdx, strictly_eq, Nat.add_comm 1] at inside
      obtain ⟨literal, there, holds⟩ := model _ (List.mem_filter.1 (mem_of_picked (List.getElem_mem
        (l := picked (f.filter (.top ∉ ·)) proof.used) (by simpa [used] using Nat.lt_of_succ_le le)))).1
      obtain ⟨l, mem, rfl⟩ := List.mem_map.1 (inside (mem_aligned there holds))
      exact ⟨l, mem, holds⟩

end Penult.Sat
