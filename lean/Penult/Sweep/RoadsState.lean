module
public import Penult.Sweep.RoadsDebts

/-! The state of the automaton for roads, how it reads a cell, and what stays true. -/
@[expose] public section
namespace Penult.Sweep
open Links Network

structure RoadState where
  /-- The links of the next few cells. -/
  rows : Array Links := #[]
  debts : List Links := []
  deriving DecidableEq, Hashable

/--
Reads a cell of this `weight`, where no cell weighs more than `heaviest`. `touches` has the links that the board gives the
next few cells, whatever their marks. If the cell `owes`, it must come to be tight.
-/
def RoadState.read (s : RoadState) (touches : Array Links) (weight heaviest : Nat) (owes isLast : Bool) : Option RoadState :=
  let loaded (d) := (touches.getD d {}).union (s.rows.getD d {})
  if (loaded 0).spans weight then none else
  let own := (loaded 0).advance
  let rows := Array.ofFn (n := max touches.size s.rows.size - 1) fun d => bypass own weight (loaded (d + 1))
  if rows.any (·.spans heaviest) then none else
  let debts := s.debts.map (bypass own weight)
  (settle (rows.getD · {}) isLast (if owes then own :: debts else debts)).map (⟨rows, ·⟩)

variable {net : Network} {Owes : Nat → Prop} {i : Nat} {s : RoadState}

def Network.Calm (net : Network) : Prop := ∀ q, net.CalmAt q

/-- No road weighs less than 2, and each cell before place `i` that owes is tight. -/
def Network.Good (net : Network) (Owes : Nat → Prop) (i : Nat) : Prop := net.Calm ∧ ∀ q < i, Owes q → net.Tight q

/-- The state stands for the cells before place `i`. -/
structure RoadState.StandsFor (s : RoadState) (net : Network) (Owes : Nat → Prop) (i : Nat) : Prop where
  real : ∀ d, net.Real i (i + d) (s.rows.getD d {})
  enough : net.Enough i (s.rows.getD · {})
  calm : (∀ d, net.CalmAt (i + d)) → net.Calm
  debts : net.Calm → ((∀ a ∈ s.debts, net.Paid i a) ↔ ∀ q < i, Owes q → net.Tight q)

theorem standsFor_start (law : net.Lawful) : RoadState.StandsFor {} net Owes 0 :=
  ⟨fun _ => Real.none law, enough_start law, fun all q => Nat.zero_add q ▸ all q, fun _ => by simp⟩

/-- Reading a cell rejects only a board that is not good, and otherwise leaves a state that stands for one cell more. -/
theorem RoadState.StandsFor.read (h : s.StandsFor net Owes i) (law : net.Lawful) {touches : Array Links}
    {heaviest} {owes isLast : Bool} (real : ∀ d, net.Real i (i + d) (touches.getD d {}))
    (covers : net.Covers i (touches.getD · {})) (light : ∀ q, net.weight q ≤ heaviest) (owing : Owes i ↔ owes)
    (beyond : isLast → ∀ side d, 2 ≤ net.distance side (i + 1 + d)) :
    match s.read touches (net.weight i) heaviest owes isLast with
    | none => ¬ net.Good Owes (i + 1)
    | some next => next.StandsFor net Owes (i + 1) ∧ (isLast → next.debts = []) := by
  generalize result : s.read .. = outcome
  unfold RoadState.read at result
  extract_lets loaded own rows old at result
  have ready : net.Ready i loaded := ⟨law, fun d => (real d).union (h.real d), h.enough.union,
    fun side on => by simp only [loaded, cost_union, covers.on side on, Nat.zero_min, and_self],
    fun d touch => by simp only [loaded, cost_union, covers.touch d touch, Nat.zero_min, and_self]⟩
  have after : (rows.getD · {}) = rowsAfter loaded (net.weight i) := funext fun d => by
    by_cases stored : d < max touches.size s.rows.size - 1
    · simp [rows, stored, rowsAfter, own]
    · have none : loaded (d + 1) = {} := by
        simp [loaded, Links.union, show touches.size ≤ d + 1 by omega, show s.rows.size ≤ d + 1 by omega]
      simp [rows, stored, rowsAfter, none, bypass, dearer, advance, Links.union, show 2 + net.weight i ≠ 1 by omega]
  have realAfter (d) : net.Real (i + 1) (i + 1 + d) (rows.getD d {}) := congrFun after d ▸ ready.real_after d
  split at result
  · exact result ▸ fun good => (ready.real 0).not_calm (Nat.le_refl _) ‹_› (good.1 _)
  rename_i unseen
  split at result
  · obtain ⟨d, stored, spans⟩ := Array.any_eq_true.1 ‹_›
    exact result ▸ fun good => (realAfter d).not_calm (light _) (by simpa [stored] using spans) (good.1 _)
  have paid (calm : net.Calm) :
      (∀ a ∈ (if owes then own :: old else old), net.Paid (i + 1) a) ↔ ∀ q < i + 1, Owes q → net.Tight q := by
    have earlier : (∀ a ∈ old, net.Paid (i + 1) a) ↔ ∀ q < i, Owes q → net.Tight q := by
      simp only [← h.debts calm, old, own, List.forall_mem_map, Paid, ready.via_bypass]
    have here : net.Paid (i + 1) own ↔ net.Tight i := by simp only [Paid, own, ready.own, Tight]
    rw [Nat.forall_lt_succ_right, ← earlier, ← here, owing]
    cases owes <;> simp [and_comm]
  have settled (calm) := (paid_settle calm realAfter beyond).trans (paid calm)
  subst result
  cases left : settle .. <;> simp only [left] at settled
  · exact fun good => by simpa using (settled good.1).2 good.2
  · refine ⟨⟨realAfter, after ▸ ready.enough_after, fun later => h.calm fun | 0 => ready.calm unseen later | d + 1 => ?_,
      fun calm => by simpa using settled calm⟩, fun last => settle_last (last ▸ left)⟩
    exact (show i + 1 + d = i + (d + 1) by omega) ▸ later d

/-- After the last cell, with no debts left. -/
theorem RoadState.StandsFor.good (h : s.StandsFor net Owes i) (beyond : ∀ side d, 2 ≤ net.distance side (i + d))
    (paid : s.debts = []) : net.Good Owes i :=
  have calm := h.calm fun d side _ => by have := beyond side d; omega
  ⟨calm, (h.debts calm).1 (by simp [paid])⟩

end Penult.Sweep
