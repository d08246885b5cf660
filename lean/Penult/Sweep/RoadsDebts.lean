module
public import Penult.Sweep.RoadsNetwork

/-!
A *debt* is an empty cell that has been read and must yet be seen to be tight. All that is kept of it is its links. There
would be far too many states unless the debts were cut down to the links that can pay them, and listed in one way only.
-/
@[expose] public section
namespace Penult.Sweep
open Links Network
variable {net : Network} {i : Nat} {a b : Links} {rows : Nat → Links}

def Network.Paid (net : Network) (i : Nat) (a : Links) : Prop :=
  ∃ side < 4, a.via (net.toSide side i) + a.via (net.toSide (opposite side) i) ≤ 1

theorem Network.Paid.mono (h : net.Paid i a) (cheaper : ∀ e, b.cost e ≤ a.cost e) : net.Paid i b :=
  have le (rest) : b.via rest ≤ a.via rest := via_mono fun e => Nat.add_le_add_right (cheaper e) _
  h.imp fun _ ⟨isSide, short⟩ => ⟨isSide, Nat.le_trans (Nat.add_le_add (le _) (le _)) short⟩

theorem paid_of_spans (h : a.spans 0) : net.Paid i a :=
  (spans_iff.1 h).imp fun _ ⟨isSide, short⟩ =>
    ⟨isSide, Nat.le_trans (Nat.add_le_add (via_toSide_le isSide) (via_toSide_le (opposite_spec isSide).1)) short⟩

/-- A debt is paid by way of two ends, the first of which costs nothing. -/
theorem Network.Paid.ends (h : net.Paid i a) : ∃ side < 4, ∃ first second,
    a.cost first + net.toSide side i first = 0 ∧ a.cost second + net.toSide (opposite side) i second ≤ 1 := by
  obtain ⟨side, isSide, short⟩ := h
  obtain ⟨e, one⟩ := via_attained (a := a) (rest := net.toSide side i) (by omega)
  obtain ⟨f, other⟩ := via_attained (a := a) (rest := net.toSide (opposite side) i) (by omega)
  have ⟨across, twice⟩ := opposite_spec isSide
  by_cases free : a.via (net.toSide side i) = 0
  · exact ⟨side, isSide, e, f, by omega⟩
  · exact ⟨_, across, f, e, by rw [twice]; omega⟩

theorem not_paid_none : ¬ net.Paid i {} := by simp [Paid]

/-- Past the last cell, only the sides can pay. -/
theorem Network.Paid.spans (h : net.Paid i a) (beyond : ∀ side d, 2 ≤ net.distance side (i + d)) : a.spans 0 := by
  have only {side e} (near : net.toSide side i e < 2) : e = side :=
    (fromEnd_cases near).resolve_right fun ⟨d, cell⟩ => by
      have := beyond side d; rw [cell, toSide, fromEnd_cell] at near; omega
  obtain ⟨side, isSide, first, second, free, cheap⟩ := h.ends
  obtain rfl : first = side := only (by omega)
  obtain rfl : second = opposite first := only (by omega)
  exact spans_iff.2 ⟨first, isSide, by omega⟩

/-! ## Links that cannot pay -/

def Links.ends (a : Links) : List Nat := (List.range ((a.near ||| a.far).log2 + 1)).filter (a.cost · < 2)

theorem Links.mem_ends {e} (h : a.cost e < 2) : e ∈ a.ends := by
  have bit : (a.near ||| a.far).testBit e := by rw [Nat.testBit_or]; unfold cost at h; grind only
  have := Nat.lt_of_le_of_lt (Nat.ge_two_pow_of_testBit bit) Nat.lt_log2_self
  exact List.mem_filter.2 ⟨List.mem_range.2 ((Nat.pow_lt_pow_iff_right (by decide)).1 this), decide_eq_true h⟩

/--
The ends by which a tight road may leave the debt's cell: a first that leads to some side at no cost, and a second that
leads to the opposite side. No road weighs less than a tight one, so no link may be a short cut on it.
-/
def usefulEnds (rows : Nat → Links) (a : Links) : List Nat :=
  let ends := a.ends
  (ends.filter (a.cost · = 0)).flatMap fun first => [0, 1, 2, 3].flatMap fun side =>
    if (if first < 4 then first = side else 2 ≤ (rows (first - 4)).cost (opposite side)) then
      let seconds := ends.filter fun second =>
        if second < 4 then second = opposite side
        else a.cost second < (rows (second - 4)).cost side ∧
          (first < 4 ∨ a.cost second < (rows (first - 4)).cost second)
      if seconds.isEmpty then [] else first :: seconds
    else []

def prune (rows : Nat → Links) (a : Links) : Links := a.restrict (usefulEnds rows a)

theorem paid_prune (calm : ∀ q, net.CalmAt q) (real : ∀ d, net.Real i (i + d) (rows d)) :
    net.Paid i (prune rows a) ↔ net.Paid i a := by
  refine ⟨(·.mono fun e => by rw [prune, cost_restrict]; split; exact Nat.le_refl _; exact cost_le), fun h => ?_⟩
  obtain ⟨side, isSide, first, second, free, cheap⟩ := h.ends
  have ⟨across, twice⟩ := opposite_spec isSide
  have noShortCut (side) (isSide : side < 4) (d e) :
      2 ≤ net.toSide side i (4 + d) + (rows d).cost e + net.toSide (opposite side) i e := by
    have := calm (i + d) side isSide
    have := Nat.le_trans (real d (opposite side)).1 (via_le _ _ e)
    rw [toSide, fromEnd_cell]; omega
  have sideOr {side e} (near : net.toSide side i e < 2) (h : e < 4) : e = side :=
    (fromEnd_cases near).resolve_right fun ⟨_, _⟩ => by omega
  have firstFits : if first < 4 then first = side else 2 ≤ (rows (first - 4)).cost (opposite side) := by
    split
    · exact sideOr (by omega) ‹_›
    · have := noShortCut side isSide (first - 4) (opposite side)
      rw [show 4 + (first - 4) = first by omega, show net.toSide _ i (opposite side) = 0 from fromEnd_self across] at this
      omega
  have secondFits : if second < 4 then second = opposite side else
      a.cost second < (rows (second - 4)).cost side ∧
        (first < 4 ∨ a.cost second < (rows (first - 4)).cost second) := by
    split
    · exact sideOr (by omega) ‹_›
    · have back := noShortCut _ across (second - 4) side
      rw [show 4 + (second - 4) = second by omega, twice, show net.toSide _ i side = 0 from fromEnd_self isSide] at back
      refine ⟨by omega, Decidable.or_iff_not_imp_left.2 fun _ => ?_⟩
      have := noShortCut side isSide (first - 4) second
      rw [show 4 + (first - 4) = first by omega] at this
      omega
  have useful {e} (either : e = first ∨ e = second) : (prune rows a).cost e = a.cost e := by
    refine cost_restrict.trans (if_pos (List.mem_flatMap.2 ⟨first,
      List.mem_filter.2 ⟨mem_ends (by omega), decide_eq_true (by omega)⟩, List.mem_flatMap.2 ⟨side, by simp; omega, ?_⟩⟩))
    rw [if_pos firstFits]
    extract_lets seconds
    have mem : second ∈ seconds := List.mem_filter.2 ⟨mem_ends (by omega), by split at secondFits <;> simp [*]⟩
    rw [if_neg (by simpa using List.ne_nil_of_mem mem)]
    exact List.mem_cons.2 (either.imp_right fun (is : e = second) => is ▸ mem)
  have := (prune rows a).via_le (net.toSide side i) first
  have := (prune rows a).via_le (net.toSide (opposite side) i) second
  exact ⟨side, isSide, by have := useful (.inl rfl); have := useful (.inr rfl); omega⟩

/-! ## The list of debts -/

/-- Keeps the debts in order. One that has all the links of another is paid with it, and goes. -/
def addDebt (a : Links) (debts : List Links) : List Links :=
  if debts.any (·.within a) then debts
  else List.merge [a] (debts.filter (!a.within ·)) fun x y => x.near < y.near || (x.near = y.near && x.far ≤ y.far)

theorem paid_addDebt {debts} : (∀ b ∈ addDebt a debts, net.Paid i b) ↔ net.Paid i a ∧ ∀ b ∈ debts, net.Paid i b := by
  unfold addDebt
  split
  · obtain ⟨b, mem, within⟩ := List.any_eq_true.1 ‹_›
    exact (and_iff_right_of_imp fun all => (all b mem).mono fun _ => cost_within within).symm
  · simp only [List.mem_merge, List.mem_singleton, List.mem_filter, forall_eq_or_imp]
    refine and_congr_right fun paid => ⟨fun all b mem => ?_, fun all b h => all b h.1⟩
    cases within : a.within b
    · exact all b ⟨mem, by simp [within]⟩
    · exact paid.mono fun _ => cost_within within

/-- The debts that the sides have not paid, in their plainest form, or `none` if one can never be paid. -/
def settle (rows : Nat → Links) (isLast : Bool) : List Links → Option (List Links)
  | [] => some []
  | a :: debts =>
    if a.spans 0 then settle rows isLast debts
    else
      let pruned := prune rows a
      if isLast ∨ pruned = {} then none else (settle rows isLast debts).map (addDebt pruned)

theorem paid_settle {isLast : Bool} {debts} (calm : ∀ q, net.CalmAt q) (real : ∀ d, net.Real i (i + d) (rows d))
    (beyond : isLast → ∀ side d, 2 ≤ net.distance side (i + d)) :
    (∃ left ∈ settle rows isLast debts, ∀ a ∈ left, net.Paid i a) ↔ ∀ a ∈ debts, net.Paid i a := by
  induction debts with
  | nil => simp [settle]
  | cons a debts ih =>
    rw [settle, List.forall_mem_cons, ← ih]
    split
    · exact (and_iff_right (paid_of_spans ‹_›)).symm
    dsimp only
    split
    · refine iff_of_false (by simp) fun ⟨paid, _⟩ => ‹_ ∨ _›.elim (fun last => ‹¬ _› (paid.spans (beyond last))) fun none => ?_
      exact not_paid_none (none ▸ (paid_prune calm real).2 paid)
    · cases settle rows isLast debts <;> simp [paid_addDebt, paid_prune calm real]

theorem settle_last {debts left} (h : settle rows true debts = some left) : left = [] := by
  induction debts with
  | nil => exact (Option.some.inj h).symm
  | cons _ _ ih => exact ih (by simp [settle] at h; exact h.2)

end Penult.Sweep
