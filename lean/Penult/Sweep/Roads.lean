module
public import Penult.Sweep.RoadsBoard

/-! The automaton for roads. It decides the penults, the saturated positions and the live ones, on a strip of any length. -/
@[expose] public section
namespace Penult.Sweep
open Links Network
variable {w n heavy : Nat} {steps : List (Int × Int)} {marks : Nat → Bool}

/-- The most that any step has of some measure. -/
def mostOf (steps : List (Int × Int)) (measure : Int × Int → Int) : Nat := ((steps.map fun s => (measure s).natAbs).max?).getD 0

theorem le_mostOf {s measure} (mem : s ∈ steps) : (measure s).natAbs ≤ mostOf steps measure :=
  List.le_max?_getD_of_mem (List.mem_map_of_mem (f := fun s => (measure s).natAbs) mem)

/-- Neighbours are at most so many places apart. -/
def span (steps : List (Int × Int)) (w : Nat) : Nat := mostOf steps fun s => s.2 * w + s.1

/-- The automaton must see so many columns ahead: those that a step reaches, and at least one, to know the last. -/
def sight (steps : List (Int × Int)) : Nat := max 1 (mostOf steps (·.2))

/-- The two places, counted from the top of the column that is being read, differ by a step. -/
abbrev Stepped (steps : List (Int × Int)) (w x y : Nat) : Prop :=
  ∃ s ∈ steps, ((y % w : Nat) = (x % w : Nat) + s.1 ∧ (y / w : Nat) = (x / w : Nat) + s.2) ∨
    ((x % w : Nat) = (y % w : Nat) + s.1 ∧ (x / w : Nat) = (y / w : Nat) + s.2)

/-- The place, counted in the same way, is known to be on the side. -/
def seenOn (steps : List (Int × Int)) (w before after x : Nat) : Side → Bool
  | .top => x % w = 0
  | .bottom => x % w = w - 1
  | .left => before = 0 ∧ x / w = 0
  | .right => after < sight steps ∧ x / w = after

/-- What the cell `d` places ahead touches, as far as the automaton can see. A cell is linked to itself too. -/
def touched (steps : List (Int × Int)) (w before after row d : Nat) : List Nat :=
  if (row + d) / w ≤ after then
    (Side.all.filter (seenOn steps w before after (row + d))).map sideNumber ++
    ((List.range (span steps w + 1)).filter fun e =>
      (row + e) / w ≤ after ∧ (e = d ∨ Stepped steps w (row + d) (row + e))).map (4 + ·)
  else []

def touches (steps : List (Int × Int)) (w before after row : Nat) : Array Links :=
  .ofFn (n := span steps w + 1) fun d => touching (touched steps w before after row d)

/-- An empty cell weighs `heavy`, and must be tight if it `owes`. -/
def roads (steps : List (Int × Int)) (w heavy : Nat) (owes : Bool) : Machine RoadState :=
  let table := Array.ofFn (n := 2) fun before => Array.ofFn (n := sight steps + 1) fun after =>
    Array.ofFn (n := w) fun row => touches steps w before after row
  { head := 1
    tail := sight steps
    start := {}
    read before after row s mark :=
      s.read (((table.getD before #[]).getD after #[]).getD row #[]) (if mark then 0 else heavy) heavy (owes && !mark)
        (after = 0 ∧ row + 1 = w) }

/-! ## The touches are those of the board -/

section
variable {c : Cell w n}

/-- The row and the column of the place `d` after a cell. -/
theorem ahead (c : Cell w n) (d) : (place c + d) % w = (c.1 + d) % w ∧ (place c + d) / w = c.2 + (c.1 + d) / w := by
  rw [place, Nat.add_assoc, Nat.mul_comm, Nat.mul_add_mod, Nat.mul_add_div c.1.pos]
  exact ⟨rfl, rfl⟩

theorem cell_ahead {d} (seen : (c.1 + d) / w ≤ min (n - 1 - c.2) (sight steps)) : ∃ b : Cell w n, place b = place c + d :=
  exists_place.2 ⟨c.1.pos, by have := c.2.2; rw [(ahead c d).2]; omega⟩

theorem coordinates {b : Cell w n} {d} (is : place b = place c + d) :
    b.1.val = (c.1.val + d) % w ∧ b.2.val = c.2.val + (c.1.val + d) / w := by
  simpa [← is] using ahead c d

theorem stepped_iff {a b : Cell w n} {d e} (ha : place a = place c + d) (hb : place b = place c + e) :
    Stepped steps w (c.1 + d) (c.1 + e) ↔ Adjacent steps a b := by
  rw [Adjacent, (coordinates ha).1, (coordinates ha).2, (coordinates hb).1, (coordinates hb).2]
  refine exists_congr fun s => and_congr_right' ?_
  generalize (c.1 + d) / w = x, (c.1 + e) / w = y, (c.1 + d) % w = u, (c.1 + e) % w = v
  omega

theorem getD_touches {before after row d} : (touches steps w before after row).getD d {} =
    if d ≤ span steps w then touching (touched steps w before after row d) else {} := by
  by_cases h : d ≤ span steps w <;> simp [touches, Nat.lt_succ_iff, h]

theorem mem_touched {before after row d e} : e ∈ touched steps w before after row d ↔ (row + d) / w ≤ after ∧
    ((∃ s, seenOn steps w before after (row + d) s ∧ sideNumber s = e) ∨
     ∃ k, (k ≤ span steps w ∧ (row + k) / w ≤ after ∧ (k = d ∨ Stepped steps w (row + d) (row + k))) ∧ 4 + k = e) := by
  simp only [touched, List.mem_ite_nil_right, List.mem_append, List.mem_map, List.mem_filter, Side.mem_all, true_and,
    List.mem_range, Nat.lt_succ_iff, decide_eq_true_eq]

abbrev touchesAt (steps : List (Int × Int)) (c : Cell w n) : Array Links :=
  touches steps w (min c.2 1) (min (n - 1 - c.2) (sight steps)) c.1

theorem touches_real (law : (network steps w n heavy marks).Lawful) (c : Cell w n) (d) :
    (network steps w n heavy marks).Real (place c) (place c + d) ((touchesAt steps c).getD d {}) := by
  rw [getD_touches]
  split
  case isFalse => exact .none law
  refine .touching law (fun e mem isSide => ?_) fun k mem => ?_ <;>
    obtain ⟨seen, ⟨s, on, is⟩ | ⟨j, ⟨_, seenToo, step⟩, is⟩⟩ := mem_touched.1 mem
  · obtain ⟨b, hb⟩ := cell_ahead seen
    refine ⟨s, b, is, hb, ?_⟩
    have := coordinates hb; have := c.2.2
    cases s <;> simp only [seenOn, Side.has, decide_eq_true_eq] at on ⊢ <;> omega
  · omega
  · have := exists_side.1 ⟨s, is⟩; omega
  · obtain rfl := Nat.add_left_cancel is
    obtain ⟨a, ha⟩ := cell_ahead seen
    obtain ⟨b, hb⟩ := cell_ahead seenToo
    exact step.imp (fun same => by rw [same]) fun step => ⟨a, b, ha, hb, (stepped_iff ha hb).1 step⟩

theorem touches_cover (c : Cell w n) : (network steps w n heavy marks).Covers (place c) ((touchesAt steps c).getD · {}) := by
  have own : (c.1 + 0) / w = 0 := Nat.div_eq_of_lt c.1.2
  have seen : (c.1 + 0) / w ≤ min (n - 1 - c.2) (sight steps) := by omega
  have free {d e} (near : d ≤ span steps w)
      (mem : e ∈ touched steps w (min c.2 1) (min (n - 1 - c.2) (sight steps)) c.1 d) :
      ((touchesAt steps c).getD d {}).cost e = 0 := by
    rw [getD_touches, if_pos near, cost_touching, if_pos mem]
  simp only [mem_touched] at free
  constructor
  · rintro _ ⟨s, b, rfl, same, on⟩
    obtain rfl := place_inj.1 same
    refine ⟨exists_side.1 ⟨s, rfl⟩, free (Nat.zero_le _) ⟨seen, .inl ⟨s, ?_, rfl⟩⟩⟩
    have := coordinates (c := b) (d := 0) rfl; have : 1 ≤ sight steps := Nat.le_max_left ..
    cases s <;> simp only [seenOn, Side.has, decide_eq_true_eq] at on ⊢ <;> omega
  · intro d ⟨a, b, same, hb, step⟩
    obtain rfl := place_inj.1 same
    have ⟨near, seenToo⟩ : d ≤ span steps w ∧ (a.1 + d) / w ≤ min (n - 1 - a.2) (sight steps) := by
      obtain ⟨s, mem, either⟩ := step
      have places : _ ≤ span steps w := le_mostOf mem
      have columns : _ ≤ mostOf steps (·.2) := le_mostOf mem
      have apart : (d : Int) = s.2 * w + s.1 ∨ (d : Int) = -(s.2 * w + s.1) := by
        have same := congrArg Int.ofNat hb
        simp only [place, Int.ofNat_eq_natCast, Int.natCast_add, Int.natCast_mul] at same
        obtain ⟨row, column⟩ | ⟨row, column⟩ := either <;> rw [column, Int.add_mul] at same <;> omega
      have := (coordinates hb).2; have := b.2.2
      exact ⟨by omega, by unfold sight; omega⟩
    exact ⟨free (Nat.zero_le _) ⟨seen, .inr ⟨d, ⟨near, seenToo, .inr ((stepped_iff rfl hb).2 step)⟩, rfl⟩⟩,
      free near ⟨seenToo, .inr ⟨0, ⟨Nat.zero_le _, seen, .inr ((stepped_iff hb rfl).2 step.symm)⟩, rfl⟩⟩⟩

end

/-! ## What the automaton decides -/

theorem roads_accepts {owes} (wide : 0 < w) (some : 0 < heavy) :
    ((roads steps w heavy owes).run w n marks (w * n)).isSome ↔
      (network steps w n heavy marks).Good (fun q => owes && !marks q) (w * n) := by
  let net := network steps w n heavy marks
  let Owes (q) : Prop := owes && !marks q
  have law : net.Lawful := network_lawful some
  have inside {q} : q / w < n ↔ q < w * n := by rw [Nat.div_lt_iff_lt_mul wide, Nat.mul_comm]
  have beyond (side d) : 2 ≤ net.distance side (w * n + d) :=
    Nat.le_of_eq ((distance_cases ..).resolve_right fun ⟨_, c, _, is⟩ => by
      have := inside.1 (exists_place.1 ⟨c, is⟩).2; omega).symm
  have all (i) (le : i ≤ w * n) : match (roads steps w heavy owes).run w n marks i with
      | none => ¬ net.Good Owes i
      | .some s => s.StandsFor net Owes i ∧ (i = w * n → s.debts = []) := by
    induction i with
    | zero => exact ⟨standsFor_start law, fun _ => rfl⟩
    | succ i ih =>
      have ih := ih (by omega)
      rw [Machine.run]
      split at ih <;> rename_i run <;> rw [run]
      · exact fun good => ih ⟨good.1, fun q less => good.2 q (by omega)⟩
      obtain ⟨c, rfl⟩ := exists_place.2 ⟨wide, inside.2 le⟩
      have last : (min (n - 1 - c.2) (sight steps) = 0 ∧ c.1 + 1 = w) ↔ place c + 1 = w * n := by
        have : 1 ≤ sight steps := Nat.le_max_left ..
        obtain ⟨more, columns⟩ := Nat.exists_eq_add_of_lt c.2.2
        have cells : w * n = c.2 * w + more * w + w := by rw [← Nat.add_mul, ← Nat.succ_mul, Nat.mul_comm]; congr
        have := c.1.2; have := Nat.le_mul_of_pos_right more wide
        have zero : more = 0 → more * w = 0 := (· ▸ Nat.zero_mul w)
        rw [place]; omega
      have read := ih.1.read law (touches_real law c) (touches_cover c) (heaviest := heavy)
        (isLast := place c + 1 = w * n) (fun q => by simp only [net, network]; split <;> omega) Iff.rfl
        fun is => of_decide_eq_true is ▸ beyond
      simp only [decide_eq_true_eq] at read
      simpa [roads, ← last, show min c.2.val 1 < 2 by omega, Nat.lt_succ_of_le (Nat.min_le_right ..)] using! read
  have end_ := all _ (Nat.le_refl _)
  split at end_ <;> rename_i run <;> rw [run]
  · exact iff_of_false nofun end_
  · exact iff_of_true rfl (end_.1.good beyond (end_.2 rfl))

/-- A step along a row or a column gives a full board a road. -/
abbrev Straight (steps : List (Int × Int)) (w : Nat) : Prop := 0 < w ∧ ((1, 0) ∈ steps ∨ (0, 1) ∈ steps)

abbrev penults (steps : List (Int × Int)) (w : Nat) := roads steps w 1 true
abbrev saturated (steps : List (Int × Int)) (w : Nat) := roads steps w 2 true
abbrev live (steps : List (Int × Int)) (w : Nat) := roads steps w 2 false

theorem penults_decides (steps w) (h : Straight steps w := by decide) :
    (penults steps w).Decides w fun n => (roadGame steps w n).Penult := fun n long marks => by
  rw [roads_accepts h.1 (by decide), network_good h.1, calm_of_weight_one]
  simp only [penult_iff (hasRoads_of_step h.2 h.1 long), network_tight, true_and, forall_const]
  exact and_congr_right fun calm => forall_congr' fun c => imp_congr_right fun _ => exists_congr fun s =>
    and_congr_right fun near => or_iff_right (calm s c near)

theorem saturated_decides (steps w) (h : Straight steps w := by decide) :
    (saturated steps w).Decides w fun n => (roadGame steps w n).Saturated := fun n _ marks => by
  rw [roads_accepts h.1 (by decide), network_good h.1, calm_of_weight_two]
  simp only [saturated_iff, network_tight, Nat.reduceEqDiff, false_and, or_false, forall_const]

theorem live_decides (steps w) (h : Straight steps w := by decide) :
    (live steps w).Decides w fun n => (roadGame steps w n).Live := fun n _ marks => by
  rw [roads_accepts h.1 (by decide), network_good h.1, calm_of_weight_two]
  simp only [Game.Live, Bool.false_eq_true, false_imp_iff, and_true]

end Penult.Sweep
