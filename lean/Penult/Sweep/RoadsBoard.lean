module
public import Penult.Roads.Near
public import Penult.Sweep.Machine
public import Penult.Sweep.RoadsState

/-!
A board as a network, in which a token weighs 0 and an empty cell weighs `heavy`. If that is 1, the network is calm when
every road lacks two or more. If it is 2, the network is calm when there is no road.
-/
@[expose] public section
namespace Penult.Sweep
open Network
variable {w n heavy : Nat} {steps : List (Int × Int)} {marks : Nat → Bool} {p : Position w n} {c : Cell w n}

/-! ## The classes, by what is near and far -/

theorem hasRoads_of_step (straight : (1, 0) ∈ steps ∨ (0, 1) ∈ steps) (wide : 0 < w) (long : 0 < n) : HasRoads steps w n := by
  have along {size} (line : Fin size → Cell w n) (pos : 0 < size)
      (step : ∀ k (h : k + 1 < size), Adjacent steps (line ⟨k, by omega⟩) (line ⟨k + 1, h⟩)) (k) (inside : k < size) :
      Joined steps (fun _ => True) (line ⟨0, pos⟩) (line ⟨k, inside⟩) := by
    induction k with
    | zero => exact .single trivial
    | succ k ih => exact (ih (by omega)).extend (step k inside) trivial
  obtain down | across := straight
  · exact ⟨_, _, .inl ⟨rfl, rfl⟩, along (·, ⟨0, long⟩) wide (fun _ _ => ⟨_, down, by simp⟩) (w - 1) (by omega)⟩
  · exact ⟨_, _, .inr ⟨rfl, rfl⟩, along (⟨0, wide⟩, ·) long (fun _ _ => ⟨_, across, by simp⟩) (n - 1) (by omega)⟩

theorem terminal_iff (roads : HasRoads steps w n) : (roadGame steps w n).Terminal p ↔ (roadGame steps w n).Ended p :=
  ⟨roads.ended, .inl⟩

theorem saturated_iff : (roadGame steps w n).Saturated p ↔
    ¬ (roadGame steps w n).Ended p ∧ ∀ c, ¬ p c → ∃ s, Near steps p s c ∧ Near steps p s.opposite c := by
  simp only [Game.Saturated]
  exact and_congr_right fun open_ => forall_congr' fun _ => imp_congr_right fun _ =>
    ended_play.trans (or_iff_right open_)

/-- One more token brings a far cell near. -/
theorem near_of_far {s} (far : Far steps p s c) : ∃ d, Near steps ((roadGame steps w n).play p d) s c := by
  induction far with
  | @source a reason =>
    obtain side | ⟨d, step, near⟩ := reason
    · exact ⟨a, .source side⟩
    · exact ⟨d, (reach_play near).step ⟨play_road.2 (.inl rfl), step.symm⟩⟩
  | step _ edge ih => exact ih.imp fun _ near => near.step ⟨play_road.2 (.inr edge.1), edge.2⟩

theorem penult_iff (roads : HasRoads steps w n) : (roadGame steps w n).Penult p ↔
    Penult.Calm steps p ∧ ∀ c, ¬ p c → ∃ s, Near steps p s c ∧ Far steps p s.opposite c := by
  refine ⟨fun h => ⟨calm_of_penult h, fun _ => tight_of_penult roads h⟩, fun ⟨calm, tight⟩ => ?_⟩
  have now : ¬ (roadGame steps w n).Ended p := fun ended => let ⟨s, c, _, one, other⟩ := ended_iff.1 ended; calm s c one other
  have next (c) : ¬ (roadGame steps w n).Ended ((roadGame steps w n).play p c) := fun ended =>
    (ended_play.1 ended).elim now fun ⟨s, one, other⟩ => calm s c one other
  refine ⟨now ∘ roads.ended, fun c empty => ⟨next c ∘ roads.ended, ?_⟩⟩
  obtain ⟨s, near, far⟩ := tight c empty
  obtain ⟨d, other⟩ := near_of_far far
  have ended := ended_play.2 (.inr ⟨s, reach_play near, other⟩)
  rw [Game.play_comm] at ended
  refine ⟨d, fun token => next c ?_, .inl ended⟩
  obtain ⟨a, b, sides, road⟩ := ended
  refine ⟨a, b, sides, road.mono fun e h => ?_⟩
  exact (play_road.1 h).elim (fun (same : e = d) => same ▸ token) id

/-! ## Places -/

def place (c : Cell w n) : Nat := c.2.val * w + c.1.val

@[simp] theorem place_mod : place c % w = c.1.val := by simp [place, Nat.mod_eq_of_lt c.1.2]

@[simp] theorem place_div : place c / w = c.2.val := by
  rw [place, Nat.mul_comm, Nat.mul_add_div c.1.pos, Nat.div_eq_of_lt c.1.2]; rfl

@[simp] theorem place_inj {a b : Cell w n} : place a = place b ↔ a = b :=
  ⟨fun same => Prod.ext (Fin.ext (by rw [← place_mod, same, place_mod])) (Fin.ext (by rw [← place_div, same, place_div])),
    congrArg _⟩

theorem exists_place {q} : (∃ c : Cell w n, place c = q) ↔ 0 < w ∧ q / w < n :=
  ⟨fun ⟨c, is⟩ => ⟨c.1.pos, by simp [← is]⟩, fun ⟨wide, inside⟩ => ⟨(⟨_, Nat.mod_lt q wide⟩, ⟨_, inside⟩), Nat.div_add_mod' ..⟩⟩

def sideNumber : Side → Nat | .top => 0 | .bottom => 1 | .left => 2 | .right => 3

@[simp] theorem sideNumber_inj {s t} : sideNumber s = sideNumber t ↔ s = t := by cases s <;> cases t <;> decide

@[simp] theorem opposite_sideNumber {s} : opposite (sideNumber s) = sideNumber s.opposite := by cases s <;> rfl

theorem exists_side {side} : (∃ s, sideNumber s = side) ↔ side < 4 :=
  ⟨fun ⟨s, is⟩ => by subst is; cases s <;> decide,
    fun h => match side, h with | 0, _ => ⟨.top, rfl⟩ | 1, _ => ⟨.bottom, rfl⟩ | 2, _ => ⟨.left, rfl⟩ | 3, _ => ⟨.right, rfl⟩⟩

/-! ## The network -/

open Classical in
/-- The distance of a cell that may be near a side, or far from it. -/
noncomputable def rank (near far : Prop) : Nat := if near then 0 else if far then 1 else 2

section
variable {near far near' far' : Prop}

theorem rank_le_two : rank near far ≤ 2 := by unfold rank; grind only

theorem rank_eq_zero : rank near far = 0 ↔ near := by unfold rank; grind only

theorem rank_add_le : rank near far + rank near' far' ≤ 1 ↔ near ∧ (near' ∨ far') ∨ near' ∧ (near ∨ far) := by
  unfold rank; grind only

theorem rank_le_add {token : Prop} [Decidable token] (some : 0 < heavy) (nears : token → near' → near)
    (fars : token → far' → far) (leaps : near' → far) :
    rank near (heavy = 1 ∧ far) ≤ (if token then 0 else heavy) + rank near' (heavy = 1 ∧ far') := by
  unfold rank; grind only

end

noncomputable def network (steps : List (Int × Int)) (w n heavy : Nat) (marks : Nat → Bool) : Network where
  Touch q r := ∃ a b : Cell w n, place a = q ∧ place b = r ∧ Adjacent steps a b
  On side q := ∃ s, ∃ c : Cell w n, sideNumber s = side ∧ place c = q ∧ s.has c
  weight q := if marks q then 0 else heavy
  distance side q :=
    let Is (P : Side → Cell w n → Prop) := ∃ s c, sideNumber s = side ∧ place c = q ∧ P s c
    rank (Is (Near steps (marked marks))) (heavy = 1 ∧ Is (Far steps (marked marks)))

theorem distance_place {s} : (network steps w n heavy marks).distance (sideNumber s) (place c) =
    rank (Near steps (marked marks) s c) (heavy = 1 ∧ Far steps (marked marks) s c) := by
  simp [network, -Prod.exists]

theorem weight_place : (network steps w n heavy marks).weight (place c) = if marked marks c then 0 else heavy := rfl

/-- Only a cell can be near a side, or far from it. -/
theorem distance_cases (steps w n heavy marks side q) :
    (network steps w n heavy marks).distance side q = 2 ∨ ∃ s, ∃ c : Cell w n, sideNumber s = side ∧ place c = q :=
  Classical.or_iff_not_imp_right.2 fun none =>
    (if_neg fun ⟨s, c, side, cell, _⟩ => none ⟨s, c, side, cell⟩).trans
      (if_neg fun ⟨_, s, c, side, cell, _⟩ => none ⟨s, c, side, cell⟩)

theorem network_lawful (some : 0 < heavy) : (network steps w n heavy marks).Lawful := by
  refine ⟨fun _ _ ⟨a, b, q, r, step⟩ => ⟨b, a, r, q, step.symm⟩, fun side => ⟨fun _ => rank_le_two, ?_, ?_⟩, ?_⟩
  · rintro _ _ ⟨s, c, rfl, rfl, on⟩
    exact distance_place.trans (rank_eq_zero.2 (.source on))
  · rintro _ _ _ _ ⟨a, b, rfl, rfl, step⟩
    obtain two | ⟨s, _, rfl, _⟩ := distance_cases steps w n heavy marks side (place b)
    · exact Nat.le_trans rank_le_two (by omega)
    have passes {Reason} (token : marked marks b) (h : Reach steps (marked marks) Reason b) :
      Reach steps (marked marks) Reason a := h.step ⟨token, step.symm⟩
    rw [distance_place, distance_place, weight_place]
    exact rank_le_add some passes passes fun near => .source (.inr ⟨b, step, near⟩)
  · intro side f solves q
    obtain two | ⟨s, c, rfl, rfl⟩ := distance_cases steps w n heavy marks side q
    · exact two ▸ solves.capped q
    have on {c : Cell w n} (h : s.has c) := solves.on _ (Nat.zero_le _) ⟨s, c, rfl, rfl, h⟩
    have touch {a b : Cell w n} (h : Adjacent steps a b) := solves.touch _ _ (Nat.zero_le _) (Nat.zero_le _) ⟨a, b, rfl, rfl, h⟩
    have reach {Reason k} (reason : ∀ a : Cell w n, Reason a → f (place a) ≤ k) {c} (h : Reach steps (marked marks) Reason c) :
        f (place c) ≤ k := by
      induction h with
      | source h => exact reason _ h
      | step _ edge ih => have := touch edge.2.symm; rw [weight_place, if_pos edge.1] at this; omega
    have near {c} (h : Near steps (marked marks) s c) := reach (fun _ h => Nat.le_of_eq (on h)) h
    rw [distance_place, rank]
    split
    · exact near ‹_›
    split
    · refine reach (fun a reason => ?_) ‹_ ∧ _›.2
      obtain side | ⟨d, step, h⟩ := reason
      · have := on side; omega
      · have le := touch step; have := near h; have := ‹heavy = 1 ∧ _›.1
        rw [weight_place] at le; split at le <;> omega
    · exact solves.capped _

theorem network_calm : (network steps w n heavy marks).Calm ↔ ∀ s (c : Cell w n), let net := network steps w n heavy marks
    2 ≤ net.distance (sideNumber s) (place c) + net.weight (place c) + net.distance (sideNumber s.opposite) (place c) := by
  refine ⟨fun calm s c => opposite_sideNumber ▸ calm _ _ (exists_side.1 ⟨s, rfl⟩), fun all q side _ => ?_⟩
  obtain two | ⟨s, c, rfl, rfl⟩ := distance_cases steps w n heavy marks side q
  · omega
  · exact opposite_sideNumber ▸ all s c

theorem network_tight : (network steps w n heavy marks).Tight (place c) ↔
    ∃ s, Near steps (marked marks) s c ∧
      (Near steps (marked marks) s.opposite c ∨ (heavy = 1 ∧ Far steps (marked marks) s.opposite c)) := by
  constructor
  · intro ⟨side, isSide, short⟩
    obtain ⟨s, rfl⟩ := exists_side.2 isSide
    rw [opposite_sideNumber, distance_place, distance_place] at short
    exact (rank_add_le.1 short).elim (⟨s, ·⟩) fun h => ⟨s.opposite, by rwa [Side.opposite_opposite]⟩
  · intro ⟨s, h⟩
    exact ⟨_, exists_side.1 ⟨s, rfl⟩, by rw [opposite_sideNumber, distance_place, distance_place]; exact rank_add_le.2 (.inl h)⟩

theorem calm_of_weight_two : (network steps w n 2 marks).Calm ↔ ¬ (roadGame steps w n).Ended (marked marks) := by
  have road (token near near' far far' : Prop) [Decidable token] :
      2 ≤ rank near (2 = 1 ∧ far) + (if token then 0 else 2) + rank near' (2 = 1 ∧ far') ↔ ¬ (token ∧ near ∧ near') := by
    unfold rank; grind only
  rw [ended_iff]
  simp only [network_calm, not_exists, distance_place, weight_place, road]

theorem calm_of_weight_one : (network steps w n 1 marks).Calm ↔ Penult.Calm steps (marked marks : Position w n) := by
  have road (token near near' far far' : Prop) [Decidable token] :
      2 ≤ rank near (True ∧ far) + (if token then 0 else 1) + rank near' (True ∧ far') ↔
        (near → ¬ near') ∧ (token → near → ¬ far') ∧ (token → near' → ¬ far) := by
    unfold rank; grind only
  simp only [network_calm, distance_place, weight_place, road]
  exact ⟨fun all s c => (all s c).1, fun calm s c =>
    ⟨calm s c, calm.not_far, by simpa only [Side.opposite_opposite] using calm.not_far (s := s.opposite) (c := c)⟩⟩

theorem network_good {owes : Bool} (wide : 0 < w) :
    (network steps w n heavy marks).Good (fun q => owes && !marks q) (w * n) ↔ (network steps w n heavy marks).Calm ∧
      (owes → ∀ c : Cell w n, ¬ marked marks c → (network steps w n heavy marks).Tight (place c)) := by
  have cell {q} : q < w * n ↔ ∃ c : Cell w n, place c = q := by
    rw [exists_place, Nat.div_lt_iff_lt_mul wide, Nat.mul_comm, and_iff_right wide]
  simp only [Good, cell, forall_exists_index, forall_apply_eq_imp_iff]
  cases owes <;> simp [marked, place, -Prod.forall]

end Penult.Sweep
