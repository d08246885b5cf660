module
public import Penult.Sums
public import Penult.Sweep.Machine
public import Penult.Sweep.StripDiagram

/-! What an automaton shows about the tokens of a strip, at one length or at every length. -/
@[expose] public section
namespace Penult.Sweep
variable {σ : Type} {w : Nat}

/-! ## Boards as walks -/

/-- A state, and where it is in the strip. `left` counts the columns from this one on. Both counts are cut off. -/
structure Node (σ : Type) where
  before : Nat
  left : Nat
  row : Nat
  state : σ
  deriving DecidableEq, Hashable

namespace Machine
variable (a : Machine σ)

/-- Where a walk can be after a cell. It guesses when the end comes within sight, and a wrong guess never finishes. -/
def advance (w : Nat) (v : Node σ) (state : σ) : List (Node σ) :=
  if v.row + 1 < w then [⟨v.before, v.left, v.row + 1, state⟩]
  else (if v.left = a.tail + 1 then [v.left, v.left - 1] else [v.left - 1]).map (⟨min (v.before + 1) a.head, ·, 0, state⟩)

def graph (w : Nat) : Graph (Node σ) where
  starts := (List.range (a.tail + 2)).map (⟨0, ·, 0, a.start⟩)
  next v := if v.left = 0 then [] else [false, true].flatMap fun mark =>
    (a.read v.before (v.left - 1) v.row v.state mark).toList.flatMap fun state => (a.advance w v state).map (mark, ·)
  final v := v.left = 0
  layer v := v.row

/-- From this state at place `i`, some marks for so many more cells are accepted, with `k` tokens among them. -/
def GoesOn (w n : Nat) : (cells i : Nat) → σ → (k : Nat) → Prop
  | 0, _, _, k => k = 0
  | cells + 1, i, s, k => ∃ mark s', a.read (min (i / w) a.head) (min (n - 1 - i / w) a.tail) (i % w) s mark = some s' ∧
    ∃ rest, GoesOn w n cells (i + 1) s' rest ∧ k = rest + mark.toNat

theorem finishes_succ {cells v k} : (a.graph w).Finishes (cells + 1) v k ↔ v.left ≠ 0 ∧
    ∃ mark s', a.read v.before (v.left - 1) v.row v.state mark = some s' ∧
      ∃ rest, (∃ u ∈ a.advance w v s', (a.graph w).Finishes cells u rest) ∧ k = rest + mark.toNat := by
  have next {mark u} : (mark, u) ∈ (a.graph w).next v ↔
      v.left ≠ 0 ∧ ∃ s', a.read v.before (v.left - 1) v.row v.state mark = some s' ∧ u ∈ a.advance w v s' := by
    cases mark <;> simp [graph]
  simp only [Graph.Finishes, Prod.exists, next]
  exact ⟨fun ⟨mark, u, ⟨open_, s', read, mem⟩, rest, later, sum⟩ => ⟨open_, mark, s', read, rest, ⟨u, mem, later⟩, sum⟩,
    fun ⟨open_, mark, s', read, rest, ⟨u, mem, later⟩, sum⟩ => ⟨mark, u, ⟨open_, s', read, mem⟩, rest, later, sum⟩⟩

/-- With `c` columns read and `m` to go, the walks that finish are those that guessed right. -/
theorem finishes_iff {cells c m left row s k} (inside : row < w) (cut : left ≤ a.tail + 1) (rest : cells + row = w * m) :
    (a.graph w).Finishes cells ⟨min c a.head, left, row, s⟩ k ↔
      left = min m (a.tail + 1) ∧ a.GoesOn w (c + m) cells (w * c + row) s k := by
  induction cells generalizing c m left row s k with
  | zero =>
    obtain rfl : m = 0 := by cases m; rfl; rw [Nat.mul_succ] at rest; omega
    simp [Graph.Finishes, graph, GoesOn]
  | succ cells ih =>
    obtain _ | m := m
    · omega
    have later (open_ : left ≠ 0) (s' k) :
        (∃ u ∈ a.advance w ⟨min c a.head, left, row, s⟩ s', (a.graph w).Finishes cells u k) ↔
        left = min (m + 1) (a.tail + 1) ∧ a.GoesOn w (c + (m + 1)) cells (w * c + row + 1) s' k := by
      by_cases last : row + 1 < w
      · simpa [advance, last, Nat.add_assoc] using ih (c := c) (m := m + 1) last cut (by omega)
      have next {l} (cut : l ≤ a.tail + 1) := ih (c := c + 1) (m := m) (row := 0) (s := s') (k := k) (by omega) cut
        (by rw [Nat.mul_succ] at rest; omega)
      rw [show w * (c + 1) + 0 = w * c + row + 1 by rw [Nat.mul_succ]; omega, Nat.add_right_comm c, Nat.add_assoc c] at next
      simp only [advance, if_neg last, show min (min c a.head + 1) a.head = min (c + 1) a.head by omega]
      split
      · simp only [List.map, List.mem_cons, List.not_mem_nil, or_false, exists_eq_or_imp, exists_eq_left, next cut,
          next (l := left - 1) (by omega), ← or_and_right]
        exact and_congr_left fun _ => by omega
      · simp only [List.map, List.mem_singleton, exists_eq_left, next (l := left - 1) (by omega)]
        exact and_congr_left fun _ => by omega
    have column : (w * c + row) / w = c := by rw [Nat.mul_add_div (by omega), Nat.div_eq_of_lt inside]; rfl
    rw [finishes_succ, GoesOn, column, Nat.mul_add_mod, Nat.mod_eq_of_lt inside]
    by_cases right : left = min (m + 1) (a.tail + 1)
    · have open_ : left ≠ 0 := by omega
      simp only [later open_, ← right, show min (c + (m + 1) - 1 - c) a.tail = left - 1 by omega, true_and, ne_eq, open_,
        not_false_eq_true]
    · exact iff_of_false (fun ⟨open_, _, _, _, _, goes, _⟩ => right ((later open_ _ _).1 goes).1) (right ·.1)

theorem run_congr {n i} {marks other : Nat → Bool} (same : ∀ j < i, other j = marks j) :
    a.run w n other i = a.run w n marks i := by
  induction i with
  | zero => rfl
  | succ i ih => simp only [run, ih fun j less => same j (by omega), same i (by omega)]

theorem run_earlier {n marks i j} (h : (a.run w n marks (i + j)).isSome) : (a.run w n marks i).isSome := by
  induction j with
  | zero => exact h
  | succ j ih => exact ih (Option.isSome_of_isSome_bind h)

theorem goesOn_iff {n cells i s k} {marks : Nat → Bool} (reached : a.run w n marks i = some s) :
    a.GoesOn w n cells i s k ↔ ∃ all : Nat → Bool, (∀ j < i, all j = marks j) ∧
      (a.run w n all (i + cells)).isSome ∧ (List.range' i cells).countP all = k := by
  induction cells generalizing i s k marks with
  | zero => exact ⟨fun h => ⟨marks, fun _ _ => rfl, by simp [reached], h.symm⟩, fun ⟨_, _, _, h⟩ => h.symm⟩
  | succ cells ih =>
    have count (all : Nat → Bool) :
        (List.range' i (cells + 1)).countP all = (List.range' (i + 1) cells).countP all + (all i).toNat := by
      cases h : all i <;> simp [List.range'_succ, h]
    have step {all : Nat → Bool} (same : ∀ j < i, all j = marks j) : a.run w n all (i + 1) =
        a.read (min (i / w) a.head) (min (n - 1 - i / w) a.tail) (i % w) s (all i) := by
      rw [run, a.run_congr same, reached]; rfl
    simp only [count, show i + (cells + 1) = i + 1 + cells by omega]
    constructor
    · intro ⟨mark, s', read, rest, goes, sum⟩
      have next := step (all := fun j => if j = i then mark else marks j) fun j less => if_neg (by omega)
      rw [if_pos rfl, read] at next
      obtain ⟨all, same, accepted, rfl⟩ := (ih next).1 goes
      exact ⟨all, fun j less => (same j (by omega)).trans (if_neg (by omega)), accepted, by simp [same i, sum]⟩
    · intro ⟨all, same, accepted, sum⟩
      obtain ⟨s', next⟩ := Option.isSome_iff_exists.1 (a.run_earlier accepted)
      exact ⟨_, s', step same ▸ next, _, (ih next).2 ⟨all, fun _ _ => rfl, accepted, rfl⟩, sum.symm⟩

end Machine

theorem exists_marked {n} (p : Position w n) : ∃ marks, marked marks = p := by
  classical
  refine ⟨fun i => ∃ c : Cell w n, c.1 = i % w ∧ c.2 = i / w ∧ p c, funext fun c => propext ?_⟩
  simp only [marked, decide_eq_true_eq, Nat.mul_comm _ w, Nat.mul_add_mod, Nat.mul_add_div c.1.pos, Nat.mod_eq_of_lt c.1.2,
    Nat.div_eq_of_lt c.1.2]
  exact ⟨fun ⟨d, row, column, token⟩ => Prod.ext (Fin.ext row) (Fin.ext column) ▸ token, (⟨c, rfl, rfl, ·⟩)⟩

theorem tokens_marked {n} (g : Game w n) (marks : Nat → Bool) :
    g.tokens (marked marks) = (List.range (w * n)).countP marks := by
  have count {α : Type} (l : List α) (f : α → Bool) : l.countP f = (l.map fun x => (f x).toNat).sum := by
    induction l with
    | nil => rfl
    | cons x _ ih => cases h : f x <;> simp [h, ih, Nat.add_comm]
  have values (n) (f : Nat → Nat) : (List.finRange n).map (f ·.val) = (List.range n).map f :=
    List.ext_getElem (by simp) (by simp)
  have columns : List.range (w * n) = (List.range n).flatMap fun c => (List.range w).map (c * w + ·) := by
    clear g
    induction n with
    | zero => rfl
    | succ n ih => rw [Nat.mul_succ, List.range_add, ih, List.range_succ]; simp [Nat.mul_comm]
  rw [Game.tokens_eq, cells, columns, List.countP_flatMap, List.countP_flatMap, ← values]
  simp only [Function.comp_def, count, List.map_map, marked, Bool.decide_eq_true, ← values w]
  exact sum_comm ..

variable [DecidableEq σ] [Hashable σ] {a : Machine σ} {Wanted : ∀ n, Position w n → Prop}

/-- The diagram gives exactly the counts of tokens that the wanted boards have. -/
theorem Machine.Decides.sizes (decides : a.Decides w Wanted) {d n} (wide : 0 < w) (long : 0 < n)
    (built : (a.graph w).diagram w = some d) (g : Game w n) (k) :
    (d.sizes n).testBit k ↔ ∃ p, Wanted n p ∧ g.tokens p = k := by
  have walks : (∃ v ∈ (a.graph w).starts, (a.graph w).Finishes (w * n) v k) ↔ a.GoesOn w n (w * n) 0 a.start k := by
    have guess {left} (cut : left ≤ a.tail + 1) :=
      a.finishes_iff (c := 0) (m := n) (cells := w * n) (s := a.start) (k := k) wide cut rfl
    simp only [Nat.zero_min, Nat.zero_add, Nat.mul_zero] at guess
    constructor
    · intro ⟨v, mem, finishes⟩
      obtain ⟨left, cut, rfl⟩ := List.mem_map.1 mem
      exact ((guess (Nat.le_of_lt_succ (List.mem_range.1 cut))).1 finishes).2
    · exact fun goes => ⟨_, List.mem_map_of_mem (List.mem_range.2 (by omega)), (guess (Nat.min_le_right ..)).2 ⟨rfl, goes⟩⟩
  rw [Graph.sizes_diagram built, walks, a.goesOn_iff (marks := fun _ => false) rfl]
  simp only [Nat.zero_add, ← List.range_eq_range', decides n long, ← tokens_marked g]
  exact ⟨fun ⟨_, _, h⟩ => ⟨_, h⟩, fun ⟨p, h⟩ => let ⟨marks, same⟩ := exists_marked p; ⟨marks, nofun, same ▸ h⟩⟩

/-! ## One length -/

def Machine.checkTokens (a : Machine σ) (w n : Nat) (Allowed : Nat → Prop) [DecidablePred Allowed] : Bool :=
  0 < w ∧ 0 < n ∧ ((a.graph w).diagram w).any fun d => let sizes := d.sizes n; ∀ k ≤ w * n, sizes.testBit k → Allowed k

theorem Machine.Decides.tokens (decides : a.Decides w Wanted) {n} (g : Game w n) (Allowed : Nat → Prop)
    [DecidablePred Allowed] (check : a.checkTokens w n Allowed) : ∀ p, Wanted n p → Allowed (g.tokens p) := by
  obtain ⟨wide, long, check⟩ := of_decide_eq_true check
  obtain ⟨d, built, all⟩ := (Option.any_eq_true ..).1 check
  exact fun p wanted => of_decide_eq_true all _ (g.tokens_le p) ((decides.sizes wide long built g _).2 ⟨p, wanted, rfl⟩)

/-! ## Every length -/

/-- From length `start` on, the value is `step` more after each `period` lines. -/
def Grows (value : Nat → Option Nat) (start period step : Nat) : Prop :=
  ∀ n, start ≤ n → value (n + period) = (value n).map (· + step)

theorem Grows.times {value start period step} (h : Grows value start period step) (times) :
    Grows value start (times * period) (times * step) := fun n late => by
  induction times with
  | zero => simp
  | succ _ ih =>
    rw [Nat.succ_mul, ← Nat.add_assoc, h _ (by omega), ih]
    simp only [Option.map_map, Function.comp_def, Nat.succ_mul, Nat.add_assoc]

/-- The search for a length at which the bound repeats gives up here. -/
def longestTransient : Nat := 1024

/-- A length from `least` on, and a number of periods, after which the bound repeats. Only `repeats` is trusted. -/
def Diagram.findRepeat (d : Diagram) (goal : Goal) (least period step : Nat) : Option (Nat × Nat) := Id.run do
  let mut counts := #[d.final]
  for n in [1 : longestTransient] do
    let latest := d.lines 1 counts.back!
    for times in [1 : (n - least) / period + 1] do
      if goal.moves (times * step) counts[n - times * period]! latest then return some (n - times * period, times)
    counts := counts.push latest
  return none

/-- The most of these counts that recur for ever. -/
partial def Diagram.recurring (d : Diagram) (period step : Nat) (x : Counts) : Counts :=
  let kept := x.zipWith (fun now later => now &&& later >>> step) (d.lines period x)
  if kept == x then x else d.recurring period step kept

def Machine.checkFormula (a : Machine σ) (w : Nat) (goal : Goal) (value : Nat → Option Nat) (least period step : Nat) : Bool :=
  ((a.graph w).diagram w).any fun d =>
    (d.findRepeat goal least period step).any fun (start, times) =>
      let best := (d.lines start d.final).map fun set => set &&& 2 ^ goal.best set
      0 < w ∧ 0 < start ∧ 0 < times * period ∧ least ≤ start ∧
      d.repeats goal value start (times * period) (times * step)
        (d.recurring (times * period) (times * step) best)

/-- `Fewest` and `Most` in one. -/
def Goal.IsBestOf {α} (goal : Goal) (size : α → Nat) (Wanted : α → Prop) : Option Nat → Prop
  | none => ∀ p, ¬ Wanted p
  | some k => (∃ p, Wanted p ∧ size p = k) ∧ ∀ p, Wanted p → goal.Within k (size p)

theorem Goal.IsBestOf.fewest {α : Type} {size : α → Nat} {Wanted value} (h : IsBestOf .fewest size Wanted value) :
    Fewest size Wanted value := by cases value <;> exact h

theorem Goal.IsBestOf.most {α : Type} {size : α → Nat} {Wanted value} (h : IsBestOf .most size Wanted value) :
    Most size Wanted value := by cases value <;> exact h

theorem Machine.Decides.formula (decides : a.Decides w Wanted) {goal value least period step n}
    (grows : Grows value least period step) (check : a.checkFormula w goal value least period step) (long : 0 < n) (g : Game w n) :
    goal.IsBestOf g.tokens (Wanted n) (value n) := by
  obtain ⟨d, built, check⟩ := (Option.any_eq_true ..).1 check
  obtain ⟨⟨start, times⟩, _, check⟩ := (Option.any_eq_true ..).1 check
  obtain ⟨wide, late, pos, past, repeats⟩ := of_decide_eq_true check
  have best := d.isBest_of_repeats repeats ⟨late, pos⟩ (fun n _ => grows.times times n (by omega)) n long
  simp only [Goal.IsBest, decides.sizes wide long built g] at best
  generalize value n = value at best
  cases value
  · exact fun p wanted => let ⟨_, is, _⟩ := best.2 _ ⟨p, wanted, rfl⟩; nomatch is
  · exact ⟨best.1 _ rfl, fun p wanted => let ⟨_, rfl, within⟩ := best.2 _ ⟨p, wanted, rfl⟩; within⟩

theorem Machine.Decides.fewest (decides : a.Decides w Wanted) {g : ∀ n, Game w n} {value least period step}
    (grows : Grows value least period step) (check : a.checkFormula w .fewest value least period step) (n) (long : 0 < n) :
    Fewest (g n).tokens (Wanted n) (value n) := (decides.formula grows check long (g n)).fewest

theorem Machine.Decides.most (decides : a.Decides w Wanted) {g : ∀ n, Game w n} {value least period step}
    (grows : Grows value least period step) (check : a.checkFormula w .most value least period step) (n) (long : 0 < n) :
    Most (g n).tokens (Wanted n) (value n) := (decides.formula grows check long (g n)).most

end Penult.Sweep
