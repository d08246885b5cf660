module
public import Penult.Sweep.Definitions

/-!
A diagram for a strip of any length, and a test that its best count of tokens follows a formula.

Working back from the end, each node gets the set of counts with which it can finish. Suppose that one more period of
lines moves every node's best count by at least the formula's step. Then so does each later period, and that is the
bound. Suppose also that some of the counts recur after one period, greater by just the step. Then they recur for ever,
and those are the boards that attain it.
-/
@[expose] public section
namespace Penult.Sweep

/-- For each node of a layer, a set of counts of tokens, as the bits of a numeral. -/
abbrev Counts := Array Nat

def Counts.Has (x : Counts) (node k : Nat) : Prop := (x.getD node 0).testBit k

/-- An arc has a mark, and the number of a node of the next layer. -/
abbrev Arcs := List (Bool × Nat)

def countsAlong (later : Counts) : Arcs → Nat
  | [] => 0
  | (mark, node) :: arcs => (if mark then 2 * later.getD node 0 else later.getD node 0) ||| countsAlong later arcs

theorem testBit_countsAlong {later : Counts} {arcs k} :
    (countsAlong later arcs).testBit k ↔ ∃ arc ∈ arcs, ∃ rest, later.Has arc.2 rest ∧ k = rest + arc.1.toNat := by
  induction arcs with
  | nil => simp [countsAlong]
  | cons arc _ ih =>
    simp only [countsAlong, Nat.testBit_or, Bool.or_eq_true, ih, List.mem_cons, exists_eq_or_imp]
    refine or_congr_left ?_
    cases arc.1
    · simp [Counts.Has]
    · cases k <;> simp [Counts.Has, Nat.testBit_succ]

def countsBefore (layer : Array Arcs) (later : Counts) : Counts := layer.map (countsAlong later)

theorem has_countsBefore {layer later node k} :
    (countsBefore layer later).Has node k ↔ (countsAlong later (layer.getD node [])).testBit k := by
  by_cases h : node < layer.size <;> simp [Counts.Has, countsBefore, countsAlong, h]

structure Diagram where
  /-- Arcs to the first layer. -/
  root : Arcs
  /-- A layer for each cell of a line. The arcs of the last lead back to the first. -/
  layers : List (Array Arcs)
  /-- The counts of the first layer when no line is left. -/
  final : Counts

namespace Diagram
variable (d : Diagram)

/-- The counts so many lines earlier. -/
def lines : Nat → Counts → Counts
  | 0, x => x
  | n + 1, x => lines n (d.layers.foldr countsBefore x)

theorem lines_add (m n x) : d.lines (m + n) x = d.lines n (d.lines m x) := by
  induction m generalizing x with
  | zero => rw [Nat.zero_add]; rfl
  | succ m ih => rw [Nat.add_right_comm]; exact ih _

/-- The counts of tokens of the boards of length `n`. -/
def sizes (n : Nat) : Nat := countsAlong (d.lines n d.final) d.root

end Diagram

/-! ## What lines preserve -/

/-- Each count in `x` has one in `y`, at the same node, that is so related to it. -/
def Matched (Related : Nat → Nat → Prop) (x y : Counts) : Prop :=
  ∀ node k, x.Has node k → ∃ l, y.Has node l ∧ Related k l

/-- The relation holds on when the same tokens are added to both counts. -/
abbrev Shifts (Related : Nat → Nat → Prop) : Prop := ∀ k l more, Related k l → Related (k + more) (l + more)

section
variable {Related : Nat → Nat → Prop} {x y : Counts}

theorem Matched.along (h : Matched Related x y) (shifts : Shifts Related) {arcs k}
    (has : (countsAlong x arcs).testBit k) : ∃ l, (countsAlong y arcs).testBit l ∧ Related k l := by
  obtain ⟨arc, mem, rest, later, rfl⟩ := testBit_countsAlong.1 has
  obtain ⟨l, other, related⟩ := h _ _ later
  exact ⟨_, testBit_countsAlong.2 ⟨arc, mem, l, other, rfl⟩, shifts _ _ _ related⟩

theorem Matched.lines (h : Matched Related x y) (shifts : Shifts Related) (d : Diagram) (n) :
    Matched Related (d.lines n x) (d.lines n y) := by
  induction n generalizing x y with
  | zero => exact h
  | succ n ih =>
    refine ih ?_
    induction d.layers with
    | nil => exact h
    | cons _ _ later => intro _ _; simpa only [List.foldr_cons, has_countsBefore] using later.along shifts

theorem matched_of_all {test : Nat → Nat → Bool} (all : x.size.all fun i _ => test (x.getD i 0) (y.getD i 0))
    (sound : ∀ a b k, test a b → a.testBit k → ∃ l, b.testBit l ∧ Related k l) : Matched Related x y := by
  intro node k has
  by_cases inside : node < x.size
  · simp only [Nat.all_eq_finRange_all, List.all_eq_true] at all
    exact sound _ _ k (all ⟨node, inside⟩ (List.mem_finRange _)) has
  · simp [Counts.Has, inside] at has

end

/-! ## The best of a set of counts -/

inductive Goal | fewest | most

namespace Goal
variable (goal : Goal)

/-- The count `k` is no better than `bound`. -/
def Within (bound k : Nat) : Prop := match goal with | fewest => bound ≤ k | most => k ≤ bound

/-- The best count in a set that is not empty. Nothing is proved of it, since `bounds` tests it. -/
def best (set : Nat) : Nat := match goal with | fewest => (set ^^^ (set - 1)).log2 | most => set.log2

def bounds (bound set : Nat) : Bool := match goal with | fewest => set % 2 ^ bound = 0 | most => set < 2 ^ (bound + 1)

theorem within_of_bounds {bound set k} (h : goal.bounds bound set) (has : set.testBit k) : goal.Within bound k := by
  cases goal <;> have h := of_decide_eq_true h
  · have := Nat.testBit_mod_two_pow set bound k
    simpa [h, has, Within] using this
  · exact Nat.le_of_lt_succ ((Nat.pow_lt_pow_iff_right (by decide)).1 (Nat.lt_of_le_of_lt (Nat.ge_two_pow_of_testBit has) h))

/-- At each node, the best count of `longer` is no better than that of `shorter` and `step` more. -/
def moves (step : Nat) (shorter longer : Counts) : Bool :=
  longer.size.all fun i _ => (fun long short : Nat =>
    long = 0 || (short.testBit (goal.best short) && goal.bounds (goal.best short + step) long))
    (longer.getD i 0) (shorter.getD i 0)

theorem matched_of_moves {step shorter longer} (h : goal.moves step shorter longer) :
    Matched (fun k l => goal.Within (l + step) k) longer shorter := by
  refine matched_of_all (test := fun long short =>
    long = 0 || (short.testBit (goal.best short) && goal.bounds (goal.best short + step) long)) h fun _ _ _ test has => ?_
  simp only [Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq] at test
  obtain rfl | ⟨best, bounds⟩ := test
  · simp at has
  · exact ⟨_, best, goal.within_of_bounds bounds has⟩

/-- The value is in the set, and nothing in the set is better. If there is no value, the set is empty. -/
def IsBest (set : Nat) (value : Option Nat) : Prop :=
  (∀ k ∈ value, set.testBit k) ∧ ∀ k, set.testBit k → ∃ bound ∈ value, goal.Within bound k

def isBest (set : Nat) : Option Nat → Bool
  | none => set = 0
  | some k => set.testBit k && goal.bounds k set

theorem of_isBest {set value} (h : goal.isBest set value) : goal.IsBest set value := by
  cases value <;> simp only [isBest, decide_eq_true_eq, Bool.and_eq_true] at h
  · simp [IsBest, h]
  · exact ⟨by simp [h.1], fun _ has => ⟨_, rfl, goal.within_of_bounds h.2 has⟩⟩

end Goal

/-- Each count of `x`, with `step` added, is in `y`. -/
def recurs (step : Nat) (x y : Counts) : Bool :=
  x.size.all fun i _ => x.getD i 0 &&& y.getD i 0 >>> step = x.getD i 0

theorem matched_of_recurs {step x y} (h : recurs step x y) : Matched (fun k l => l = k + step) x y :=
  matched_of_all (test := fun a b => a &&& b >>> step = a) h fun a b k test has => by
    rw [← of_decide_eq_true test] at has
    simp only [Nat.testBit_and, Nat.testBit_shiftRight, Bool.and_eq_true] at has
    exact ⟨_, has.2, Nat.add_comm ..⟩

/-! ## The test of a formula -/

/-- `test` holds of the set of counts at each of so many lengths from `n` on, where `x` is for length `n`. -/
def Diagram.holdsAlong (d : Diagram) (test : (n set : Nat) → Bool) (x : Counts) (n : Nat) : (lengths : Nat) → Bool
  | 0 => true
  | lengths + 1 => test n (countsAlong x d.root) && d.holdsAlong test (d.lines 1 x) (n + 1) lengths

theorem Diagram.of_holdsAlong {d : Diagram} {test x n lengths} (h : d.holdsAlong test x n lengths) (j) (less : j < lengths) :
    test (n + j) (countsAlong (d.lines j x) d.root) := by
  induction lengths generalizing x n j with
  | zero => omega
  | succ _ ih =>
    have ⟨here, later⟩ := Bool.and_eq_true_iff.1 h
    cases j with
    | zero => exact here
    | succ j => exact Nat.add_right_comm n 1 j ▸ ih later j (by omega)

/--
From length `start` on, each `period` lines add `step` to the best count. `kept` holds the counts at length `start` that
are said to recur for ever.
-/
def Diagram.repeats (d : Diagram) (goal : Goal) (value : Nat → Option Nat) (start period step : Nat) (kept : Counts) : Bool :=
  let x := d.lines start d.final
  d.holdsAlong (fun n set => n = 0 || goal.isBest set (value n)) d.final 0 (start + period) ∧
  goal.moves step x (d.lines period x) ∧
  recurs 0 kept x ∧ recurs step kept (d.lines period kept) ∧
  d.holdsAlong (fun n set => (value n).all set.testBit) kept start period

theorem Diagram.isBest_of_repeats {d : Diagram} {goal value start period step kept}
    (h : d.repeats goal value start period step kept) (pos : 0 < start ∧ 0 < period)
    (grows : ∀ n, start ≤ n → value (n + period) = (value n).map (· + step)) (n) (long : 0 < n) :
    goal.IsBest (d.sizes n) (value n) := by
  obtain ⟨early, moves, among, recur, attained⟩ := of_decide_eq_true h
  have exactly (step) : Shifts fun k l => l = k + step := fun _ _ _ _ => by omega
  have within : Shifts fun k l => goal.Within (l + step) k := by cases goal <;> simp only [Goal.Within, Shifts] <;> omega
  have attains (j) : ∀ k ∈ value (start + j), (countsAlong (d.lines j kept) d.root).testBit k := by
    induction j using Nat.strongRecOn with
    | _ j ih =>
      obtain first | later := Nat.lt_or_ge j period
      · exact fun k (is : _ = _) => by simpa [is] using of_holdsAlong attained j first
      obtain ⟨j, rfl⟩ := Nat.exists_eq_add_of_le later
      rw [lines_add, Nat.add_comm period, ← Nat.add_assoc, grows _ (by omega)]
      intro _ mem
      obtain ⟨k, before, rfl⟩ := Option.map_eq_some_iff.1 mem
      obtain ⟨_, has, rfl⟩ :=
        ((matched_of_recurs recur).lines (exactly _) d j).along (exactly _) (ih j (by omega) k before)
      exact has
  induction n using Nat.strongRecOn with
  | _ n ih =>
    obtain first | later := Nat.lt_or_ge n (start + period)
    · exact goal.of_isBest (by simpa [Nat.ne_of_gt long, sizes] using of_holdsAlong early n first)
    obtain ⟨j, rfl⟩ := Nat.exists_eq_add_of_le later
    refine ⟨fun k is => ?_, fun k has => ?_⟩
    · rw [Nat.add_assoc] at is ⊢
      obtain ⟨_, has, rfl⟩ := ((matched_of_recurs among).lines (exactly _) d _).along (exactly _) (attains _ k is)
      rwa [sizes, lines_add]
    · rw [sizes, lines_add, lines_add] at has
      obtain ⟨l, shorter, moved⟩ := ((goal.matched_of_moves moves).lines within d j).along within has
      obtain ⟨bound, is, bounded⟩ := (ih (start + j) (by omega) (by omega)).2 l (by rwa [sizes, lines_add])
      refine ⟨bound + step, ?_, ?_⟩
      · rw [Nat.add_right_comm, grows _ (by omega), is]; rfl
      · cases goal <;> simp only [Goal.Within] at moved bounded ⊢ <;> omega

end Penult.Sweep
