module
public import Penult.Sweep.RoadsLinks

/-!
What the links in a state say of the whole board, read and unread. Cells are known by their places. The distances to the
sides are the greatest solution of some inequalities, one for each pair of neighbours. Reading a cell eliminates its
variable from those, and the links are the inequalities that come of that.
-/
@[expose] public section
namespace Penult.Sweep
open Links

/-- The sides are 0 to 3, in opposite pairs. -/
def opposite (side : Nat) : Nat := if side % 2 = 0 then side + 1 else side - 1

theorem opposite_spec {side} (h : side < 4) : opposite side < 4 ∧ opposite (opposite side) = side := by
  revert side; decide

structure Network where
  Touch : Nat → Nat → Prop
  On : (side place : Nat) → Prop
  weight : Nat → Nat
  /-- The least weight of the cells between a place and a side, or 2 if that is more. -/
  distance : (side place : Nat) → Nat

namespace Network
variable (net : Network)

/-- `f` obeys the inequalities of the distance to the side, among the cells from place `i` on. -/
structure Solves (side i : Nat) (f : Nat → Nat) : Prop where
  capped : ∀ q, f q ≤ 2
  on : ∀ q, i ≤ q → net.On side q → f q = 0
  touch : ∀ q r, i ≤ q → i ≤ r → net.Touch q r → f q ≤ net.weight r + f r

structure Lawful : Prop where
  symm : ∀ q r, net.Touch q r → net.Touch r q
  solves : ∀ side, net.Solves side 0 (net.distance side)
  greatest : ∀ side f, net.Solves side 0 f → ∀ q, f q ≤ net.distance side q

/-- The cost from each end of place `i` to the side, with its own weight, if `f` is the distance. -/
def fromEnd (side i : Nat) (f : Nat → Nat) (e : Nat) : Nat :=
  if e < 4 then (if e = side then 0 else 2) else net.weight (i + (e - 4)) + f (i + (e - 4))

abbrev toSide (side i : Nat) : Nat → Nat := net.fromEnd side i (net.distance side)

/-- Every road weighs 2 or more. -/
def CalmAt (q : Nat) : Prop := ∀ side < 4, 2 ≤ net.distance side q + net.weight q + net.distance (opposite side) q

/-- The cell is on a road whose other cells weigh 1 or less. -/
def Tight (q : Nat) : Prop := ∃ side < 4, net.distance side q + net.distance (opposite side) q ≤ 1

/-- The links from place `q` to the ends of place `i` are real, in both directions. -/
def Real (i q : Nat) (a : Links) : Prop := ∀ side, net.distance side q ≤ a.via (net.toSide side i) ∧
  ∀ d, net.distance side (i + d) ≤ a.cost (4 + d) + net.weight q + net.distance side q

/-- With the links of the cells from place `i` on, the cells before it can be forgotten. -/
def Enough (i : Nat) (rows : Nat → Links) : Prop := ∀ side f, net.Solves side i f →
  (∀ d, f (i + d) ≤ (rows d).via (net.fromEnd side i f)) → ∀ d, f (i + d) ≤ net.distance side (i + d)

/-- The links hold all that touches the cell at place `i`. -/
structure Covers (i : Nat) (rows : Nat → Links) : Prop where
  on : ∀ side, net.On side i → side < 4 ∧ (rows 0).cost side = 0
  touch : ∀ d, net.Touch i (i + d) → (rows 0).cost (4 + d) = 0 ∧ (rows d).cost 4 = 0

variable {net} {side i q : Nat} {f : Nat → Nat} {a b : Links} {rows : Nat → Links}

@[simp] theorem fromEnd_cell {d} : net.fromEnd side i f (4 + d) = net.weight (i + d) + f (i + d) := by
  rw [fromEnd, if_neg (by omega), Nat.add_sub_cancel_left]

theorem fromEnd_self (h : side < 4) : net.fromEnd side i f side = 0 := by simp [fromEnd, h]

/-- An end from which the side can be reached is that side, or a cell. -/
theorem fromEnd_cases {e} (h : net.fromEnd side i f e < 2) : e = side ∨ ∃ d, e = 4 + d := by
  by_cases isSide : e < 4
  · exact .inl (Decidable.byContradiction fun other => by simp [fromEnd, isSide, other] at h)
  · exact .inr ⟨e - 4, by omega⟩

theorem fromEnd_next {g : Nat → Nat} (same : ∀ q, i < q → g q = f q) (e) :
    net.fromEnd side (i + 1) f e = net.fromEnd side i g (if e < 4 then e else e + 1) := by
  by_cases isSide : e < 4
  · simp only [fromEnd, isSide, if_true]
  · simp only [fromEnd, isSide, if_false, show ¬ e + 1 < 4 by omega, show i + (e + 1 - 4) = i + 1 + (e - 4) by omega,
      same (i + 1 + (e - 4)) (by omega)]

theorem Real.none (law : net.Lawful) : net.Real i q {} := fun side =>
  ⟨by simpa using (law.solves side).capped q, fun d => by have := (law.solves side).capped (i + d); simp; omega⟩

theorem Real.union (ha : net.Real i q a) (hb : net.Real i q b) : net.Real i q (a.union b) := fun side =>
  ⟨via_union ▸ Nat.le_min.2 ⟨(ha side).1, (hb side).1⟩, fun d => by
    have := (ha side).2 d; have := (hb side).2 d; rw [cost_union]; omega⟩

theorem Real.touching (law : net.Lawful) {ends} (sides : ∀ e ∈ ends, e < 4 → net.On e q)
    (cells : ∀ d, 4 + d ∈ ends → q = i + d ∨ net.Touch q (i + d)) : net.Real i q (touching ends) := by
  intro side
  have ⟨capped, on, touch⟩ := law.solves side
  have touch (q r) := touch q r (Nat.zero_le _) (Nat.zero_le _)
  refine ⟨le_via (capped q) fun e => ?_, fun d => ?_⟩ <;> rw [cost_touching] <;> split
  · obtain far | near := (Nat.lt_or_ge (net.toSide side i e) 2).symm
    · have := capped q; omega
    by_cases isSide : e < 4
    · obtain rfl | ⟨_, _⟩ := fromEnd_cases near
      · simp [on q (Nat.zero_le _) (sides _ ‹_› isSide)]
      · omega
    obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le (Nat.not_lt.1 isSide)
    rw [toSide, fromEnd_cell, Nat.zero_add]
    exact (cells d ‹_›).elim (· ▸ Nat.le_add_left ..) (touch _ _)
  · have := capped q; omega
  · rw [Nat.zero_add]
    exact (cells d ‹_›).elim (· ▸ Nat.le_add_left ..) (touch _ _ ∘ law.symm _ _)
  · have := capped (i + d); omega

theorem enough_start (law : net.Lawful) : net.Enough 0 rows := fun side f solves _ _ => law.greatest side f solves _

theorem Enough.union {more : Nat → Links} (h : net.Enough i rows) : net.Enough i fun d => (more d).union (rows d) :=
  fun side f solves le => h side f solves fun d => (Nat.le_min.1 (via_union ▸ le d)).2

/-! ## Reading the cell at place `i` -/

/-- The links of the cells after place `i`, once that cell is read. -/
def rowsAfter (rows : Nat → Links) (weight d : Nat) : Links := bypass (rows 0).advance weight (rows (d + 1))

theorem Real.bypass {own : Links} (h : net.Real i q a) (ownReal : net.Real i i own) :
    net.Real (i + 1) q (bypass own.advance (net.weight i) a) := by
  intro side
  have split (a : Links) := via_advance (a := a) (fromEnd_next (net := net) (side := side) (i := i)
    (f := net.distance side) fun _ _ => rfl)
  have current : net.fromEnd side i (net.distance side) 4 = net.weight i + net.distance side i := rfl
  have there := (h side).1; have here := (ownReal side).1
  rw [toSide, split] at there here
  have := via_le_two (a := a.advance) (rest := net.fromEnd side (i + 1) (net.distance side))
  refine ⟨by rw [Links.bypass, via_union, via_dearer, toSide]; omega, fun d => ?_⟩
  have direct := (h side).2 (d + 1); have first := (h side).2 0; have second := (ownReal side).2 (d + 1)
  have := cost_le (a := a) (e := 4 + (d + 1))
  simp only [Links.bypass, cost_union, cost_dearer, cost_advance, if_neg (show ¬ 4 + d < 4 by omega), Nat.add_assoc 4,
    show i + 1 + d = i + (d + 1) by omega, Nat.add_zero] at direct first second ⊢
  clear there here
  omega

/-- A solution after the reading extends to one before it, with the most that the cell's links allow. -/
theorem Enough.extend (enough : net.Enough i rows) (symm : ∀ q r, net.Touch q r → net.Touch r q)
    (covers : net.Covers i rows) (solves : net.Solves side (i + 1) f)
    (le : ∀ d, f (i + 1 + d) ≤ (rowsAfter rows (net.weight i) d).via (net.fromEnd side (i + 1) f)) :
    (rows 0).advance.via (net.fromEnd side (i + 1) f) ≤ net.distance side i ∧
    ∀ d, f (i + 1 + d) ≤ net.distance side (i + 1 + d) := by
  let g (q) := if q = i then (rows 0).advance.via (net.fromEnd side (i + 1) f) else f q
  have later (q) (h : i < q) : g q = f q := if_neg (by omega)
  have here : g i = _ := if_pos rfl
  have next := fromEnd_next (net := net) (side := side) later
  have current : net.fromEnd side i g 4 = net.weight i + g i := rfl
  have linked : ∀ d, g (i + d) ≤ (rows d).via (net.fromEnd side i g)
    | 0 => by rw [via_advance next, current, Nat.add_zero]; omega
    | d + 1 => by
      rw [later _ (by omega), ← via_bypass next (here ▸ current), Nat.add_comm d, ← Nat.add_assoc, Nat.add_comm 1]
      exact le d
  have through (d e) := Nat.le_trans (linked d) (via_le _ _ e)
  have all := enough side g ⟨fun q => ?_, fun q unread on => ?_, fun q r hq hr touch => ?_⟩ linked
  · exact ⟨here ▸ all 0, fun d => by rw [← later _ (by omega), Nat.add_assoc]; exact all _⟩
  · by_cases same : q = i
    · rw [same, here]; exact via_le_two
    · rw [show g q = f q from if_neg same]; exact solves.capped q
  · obtain rfl | after := Nat.eq_or_lt_of_le unread
    · simpa [covers.on side on, fromEnd_self] using through 0 side
    · exact (later q after).trans (solves.on q after on)
  · obtain rfl | afterQ := Nat.eq_or_lt_of_le hq
    · obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le hr
      simpa [covers.touch d touch] using through 0 (4 + d)
    obtain rfl | afterR := Nat.eq_or_lt_of_le hr
    · obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le hq
      simpa [(covers.touch d (symm _ _ touch)).2, current] using through d 4
    rw [later q afterQ, later r afterR]
    exact solves.touch q r afterQ afterR touch

/-- All that is needed of the links just before the cell at place `i` is read. -/
structure Ready (net : Network) (i : Nat) (rows : Nat → Links) : Prop where
  law : net.Lawful
  real : ∀ d, net.Real i (i + d) (rows d)
  enough : net.Enough i rows
  covers : net.Covers i rows

namespace Ready
variable (h : net.Ready i rows)
include h

theorem real_after (d) : net.Real (i + 1) (i + 1 + d) (rowsAfter rows (net.weight i) d) :=
  (show i + (d + 1) = i + 1 + d by omega) ▸ (h.real (d + 1)).bypass (h.real 0)

theorem enough_after : net.Enough (i + 1) (rowsAfter rows (net.weight i)) :=
  fun _ _ solves le => (h.enough.extend h.law.symm h.covers solves le).2

/-- The cell's own links give its distances exactly. -/
theorem own (side) : (rows 0).advance.via (net.toSide side (i + 1)) = net.distance side i := by
  have ⟨capped, on, touch⟩ := h.law.solves side
  refine Nat.le_antisymm (h.enough.extend h.law.symm h.covers ⟨capped, fun q _ => on q (Nat.zero_le _),
    fun q r _ _ => touch q r (Nat.zero_le _) (Nat.zero_le _)⟩ fun d => (h.real_after d side).1).1 ?_
  exact (Nat.le_min.1 (via_advance (fromEnd_next fun _ _ => rfl) ▸ (h.real 0 side).1)).1

theorem via_bypass (side) (a : Links) :
    (bypass (rows 0).advance (net.weight i) a).via (net.toSide side (i + 1)) = a.via (net.toSide side i) :=
  Links.via_bypass (fromEnd_next fun _ _ => rfl) (by rw [h.own]; rfl)

end Ready

/-! ## Roads that weigh too little -/

/-- Two of the links lead to opposite sides, and with so much weight between them they come to 1 or less. -/
def _root_.Penult.Sweep.Links.spans (a : Links) (weight : Nat) : Bool :=
  a.cost 0 + weight + a.cost 1 ≤ 1 || a.cost 2 + weight + a.cost 3 ≤ 1

theorem spans_iff {weight} : a.spans weight ↔ ∃ side < 4, a.cost side + weight + a.cost (opposite side) ≤ 1 := by
  simp [spans, Nat.exists_lt_succ_right, opposite]
  omega

theorem via_toSide_le (h : side < 4) : a.via (net.toSide side i) ≤ a.cost side := by
  simpa only [fromEnd_self h] using! a.via_le (net.toSide side i) side

theorem Real.not_calm {most} (h : net.Real i q a) (light : net.weight q ≤ most) (spans : a.spans most) : ¬ net.CalmAt q := by
  obtain ⟨side, isSide, short⟩ := spans_iff.1 spans
  have := Nat.le_trans (h side).1 (via_toSide_le isSide)
  have := Nat.le_trans (h _).1 (via_toSide_le (opposite_spec isSide).1)
  exact fun calm => by have := calm side isSide; omega

/-- A light road through the cell is seen in its links, unless the road has a cell that is read later. -/
theorem Ready.calm (h : net.Ready i rows) (unseen : ¬ (rows 0).spans (net.weight i))
    (later : ∀ d, net.CalmAt (i + 1 + d)) : net.CalmAt i := by
  have half (side) (isSide : side < 4)
      (short : net.distance side i + net.weight i + net.distance (opposite side) i < 2) :
      (rows 0).cost side ≤ net.distance side i := by
    obtain ⟨e, is⟩ := via_attained (a := (rows 0).advance) (rest := net.toSide side (i + 1)) (by rw [h.own]; omega)
    rw [h.own, cost_advance] at is
    obtain rfl | ⟨d, rfl⟩ := fromEnd_cases (show net.toSide side (i + 1) e < 2 by omega)
    · rw [if_pos isSide] at is; omega
    · have back := (h.real 0 (opposite side)).2 (d + 1)
      have := later d side isSide
      rw [if_neg (by omega), toSide, fromEnd_cell, Nat.add_assoc 4] at is
      simp only [show i + (d + 1) = i + 1 + d by omega, Nat.add_zero] at back
      omega
  refine fun side isSide => Nat.not_lt.1 fun short => unseen (spans_iff.2 ⟨side, isSide, ?_⟩)
  have ⟨other, twice⟩ := opposite_spec isSide
  have := half side isSide short
  have := half _ other (by rw [twice]; omega)
  omega

end Network
end Penult.Sweep
