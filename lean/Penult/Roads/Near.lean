module
public import Penult.Basic
public import Penult.Roads.Chain

/-!
What a penult of a game of roads looks like. A cell is *near* a side if a chain of tokens from that side stops next to
it, and *far* if the chain may cross one empty cell. No cell is near two opposite sides, and each empty cell is near one
side and far from its opposite.
-/
@[expose] public section
namespace Penult
variable {m n : Nat}

inductive Side | top | bottom | left | right
  deriving DecidableEq

def Side.all : List Side := [top, bottom, left, right]

@[simp] theorem Side.mem_all (s : Side) : s ∈ all := by cases s <;> decide

def Side.opposite : Side → Side | top => bottom | bottom => top | left => right | right => left

@[simp] theorem Side.opposite_opposite (s : Side) : s.opposite.opposite = s := by cases s <;> rfl

def Side.has : Side → Cell m n → Bool
  | top, c => c.1.val = 0
  | bottom, c => c.1.val = m - 1
  | left, c => c.2.val = 0
  | right, c => c.2.val = n - 1

variable (steps : List (Int × Int)) (p : Position m n)

/-- The cell has a reason of its own, or is next to a token that is reached. -/
abbrev Reach (Reason : Cell m n → Prop) := Chain (fun a b => p a ∧ Adjacent steps a b) Reason

abbrev Near (s : Side) := Reach steps p (s.has ·)

abbrev Far (s : Side) := Reach steps p fun c => s.has c ∨ ∃ d, Adjacent steps c d ∧ Near steps p s d

variable {steps p} {s : Side} {c d : Cell m n} {Reason : Cell m n → Prop}

abbrev Link (steps : List (Int × Int)) (p : Position m n) (a b : Cell m n) : Prop := p a ∧ p b ∧ Adjacent steps a b

/-- Reaching a token needs only the links between tokens. -/
theorem linked_iff : Chain (Link steps p) (fun c => p c ∧ Reason c) c ↔ p c ∧ Reach steps p Reason c := by
  constructor
  · intro h
    induction h with
    | source h => exact ⟨h.1, .source h.2⟩
    | step _ link ih => exact ⟨link.2.1, ih.2.step ⟨link.1, link.2.2⟩⟩
  · intro ⟨token, h⟩
    induction h with
    | source reason => exact .source ⟨token, reason⟩
    | step _ edge ih => exact (ih edge.1).step ⟨edge.1, token, edge.2⟩

theorem Near.joined (h : Near steps p s c) (token : p c) : ∃ a, s.has a ∧ Joined steps p a c := by
  induction h with
  | source side => exact ⟨_, side, .single token⟩
  | step _ edge ih => exact (ih edge.1).imp fun _ h => ⟨h.1, h.2.extend edge.2 token⟩

theorem Joined.near (h : Joined steps p c d) (side : s.has c) : Near steps p s d := by
  induction h with
  | single _ => exact .source side
  | extend h step _ ih => exact ih.step ⟨h.last, step⟩

theorem ended_iff : (roadGame steps m n).Ended p ↔ ∃ s c, p c ∧ Near steps p s c ∧ Near steps p s.opposite c := by
  constructor
  · rintro ⟨a, b, sides | sides, road⟩
    · exact ⟨.top, b, road.last, road.near (decide_eq_true sides.1), .source (decide_eq_true sides.2)⟩
    · exact ⟨.left, b, road.last, road.near (decide_eq_true sides.1), .source (decide_eq_true sides.2)⟩
  · intro ⟨s, c, token, one, other⟩
    obtain ⟨a, onA, toA⟩ := one.joined token
    obtain ⟨b, onB, toB⟩ := other.joined token
    have : OppositeSides a b ∨ OppositeSides b a := by cases s <;> simp_all [Side.has, Side.opposite, OppositeSides]
    exact this.elim (⟨a, b, ·, toA.trans toB.symm⟩) (⟨b, a, ·, toB.trans toA.symm⟩)

theorem reach_play (h : Reach steps p Reason c) : Reach steps ((roadGame steps m n).play p d) Reason c :=
  h.map id (fun _ _ edge => ⟨play_road.2 (.inr edge.1), edge.2⟩) fun _ => id

/-- A chain does without the new token, or stops next to it and sets off again from it. -/
theorem reach_unplay (h : Reach steps ((roadGame steps m n).play p d) Reason c) :
    Reach steps p Reason c ∨ (Reach steps p Reason d ∧ Reach steps p (Adjacent steps d) c) := by
  induction h with
  | source reason => exact .inl (.source reason)
  | step _ edge ih =>
    obtain rfl | token := play_road.1 edge.1
    · exact .inr ⟨ih.elim id (·.1), .source edge.2⟩
    · exact ih.imp (·.step ⟨token, edge.2⟩) (·.imp_right (·.step ⟨token, edge.2⟩))

theorem reach_back (h : Reach steps p (Adjacent steps d) c) (token : p c) (reached : Reach steps p Reason c) :
    Reach steps p Reason d := by
  induction h with
  | source step => exact reached.step ⟨token, step.symm⟩
  | step _ edge ih => exact ih edge.1 (reached.step ⟨token, edge.2.symm⟩)

/-- A road after a move was there before, or the move was near two opposite sides. -/
theorem ended_play : (roadGame steps m n).Ended ((roadGame steps m n).play p d) ↔
    (roadGame steps m n).Ended p ∨ ∃ s, Near steps p s d ∧ Near steps p s.opposite d := by
  rw [ended_iff, ended_iff]
  constructor
  · intro ⟨s, c, token, one, other⟩
    have one := reach_unplay one
    have other := reach_unplay other
    obtain rfl | token := play_road.1 token
    · exact .inr ⟨s, one.elim id (·.1), other.elim id (·.1)⟩
    · obtain one | one := one <;> obtain other | other := other
      · exact .inl ⟨s, c, token, one, other⟩
      · exact .inr ⟨s, reach_back other.2 token one, other.1⟩
      · exact .inr ⟨s, one.1, reach_back one.2 token other⟩
      · exact .inr ⟨s, one.1, other.1⟩
  · rintro (⟨s, c, token, one, other⟩ | ⟨s, one, other⟩)
    · exact ⟨s, c, play_road.2 (.inr token), reach_play one, reach_play other⟩
    · exact ⟨s, d, play_road.2 (.inl rfl), reach_play one, reach_play other⟩

/-- No cell is near two opposite sides. -/
def Calm (steps : List (Int × Int)) (p : Position m n) : Prop := ∀ s c, Near steps p s c → ¬ Near steps p s.opposite c

theorem Calm.open_after (calm : Calm steps p) (d) : ¬ (roadGame steps m n).Ended ((roadGame steps m n).play p d) := fun h =>
  (ended_play.1 h).elim (fun h => let ⟨s, c, _, one, other⟩ := ended_iff.1 h; calm s c one other)
    fun ⟨s, one, other⟩ => calm s d one other

theorem calm_of_penult (h : (roadGame steps m n).Penult p) : Calm steps p := fun s c one other =>
  Classical.byCases (fun token : p c => h.1 (.inl (ended_iff.2 ⟨s, c, token, one, other⟩)))
    fun empty => (h.2 c empty).1 (.inl (ended_play.2 (.inr ⟨s, one, other⟩)))

/-- Otherwise the empty cell on the way to this token would be near both sides. -/
theorem Calm.not_far (calm : Calm steps p) (token : p c) (near : Near steps p s c) : ¬ Far steps p s.opposite c := by
  intro far
  induction far with
  | source reason =>
    obtain side | ⟨d, step, other⟩ := reason
    · exact calm s _ near (.source side)
    · exact calm s d (near.step ⟨token, step⟩) other
  | step _ edge ih => exact ih edge.1 (near.step ⟨token, edge.2.symm⟩)

/-- A full board has a road, so that "terminal" and "ended" are the same. -/
abbrev HasRoads (steps : List (Int × Int)) (m n : Nat) : Prop := (roadGame steps m n).Ended fun _ => True

theorem HasRoads.ended (roads : HasRoads steps m n) (h : (roadGame steps m n).Terminal p) :
    (roadGame steps m n).Ended p :=
  h.elim id fun full =>
    let ⟨a, b, sides, road⟩ := roads
    ⟨a, b, sides, road.mono fun c _ => Classical.byContradiction fun empty => full ⟨c, empty⟩⟩

/-- Play the reply first. The move is then near two opposite sides, and only one of its chains uses the reply. -/
theorem tight_of_penult (roads : HasRoads steps m n) (h : (roadGame steps m n).Penult p) (empty : ¬ p c) :
    ∃ s, Near steps p s c ∧ Far steps p s.opposite c := by
  obtain ⟨_, d, move, terminal⟩ := h.2 c empty
  have calm := calm_of_penult h
  have far {s} (h : Near steps p s d ∧ Reach steps p (Adjacent steps d) c) : Far steps p s c :=
    h.2.map id (fun _ _ => id) fun _ step => .inr ⟨d, step.symm, h.1⟩
  obtain ⟨s, one, other⟩ := (ended_play.1 (roads.ended (Game.play_comm ▸ terminal))).resolve_left
    fun ended => (h.2 d (Game.isMove_play.1 move).2).1 (.inl ended)
  obtain one | one := reach_unplay one <;> obtain other | other := reach_unplay other
  · exact (calm s c one other).elim
  · exact ⟨s, one, far other⟩
  · exact ⟨s.opposite, other, by simpa using far one⟩
  · exact (calm s d one.1 other.1).elim

end Penult
