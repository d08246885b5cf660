module
public import Penult.Basic

/-!
"This board is a penult", reduced to a few checks of each cell that the kernel can run. The checks take hints, such as
a reply to each move. A wrong hint can only make a check fail.
-/
@[expose] public section
namespace Penult
variable {m n : Nat}

/-- A number for each cell, packed into one numeral. -/
def table (bits packed : Nat) (c : Cell m n) : Nat :=
  Nat.mod (Nat.shiftRight packed (Nat.mul bits (Nat.add (Nat.mul c.1.val n) c.2.val))) (Nat.pow 2 bits)

/-- The cell whose number, row by row, a table gives. -/
def cellIn (numbers : Cell m n → Nat) (c : Cell m n) : Cell m n := wrap c (Nat.div (numbers c) n) (numbers c)

/-- Each move has a reply that `Ends` play or is the last move. -/
abbrev Game.Answered (g : Game m n) (p : Position m n) (reply : Cell m n → Cell m n) (Ends : Cell m n → Prop) : Prop :=
  (∃ c, g.IsMove p c) ∧
  ∀ c, g.IsMove p c → g.IsMove (g.play p c) (reply c) ∧ (Ends c ∨ ∀ d, ¬ g.IsMove (g.play (g.play p c) (reply c)) d)

theorem Game.penult_of {g : Game m n} {p reply Ends} (answered : g.Answered p reply Ends)
    (ends : ∀ c, Ends c → g.Ended (g.play (g.play p c) (reply c)))
    (now : ¬ g.Ended p) (next : ∀ c, ¬ g.Ended (g.play p c)) : g.Penult p := by
  refine ⟨fun h => h.elim now (· answered.1), fun c move => ?_⟩
  obtain ⟨legal, last⟩ := answered.2 c move
  exact ⟨fun h => h.elim (next c) (· ⟨_, legal⟩), _, legal, last.imp (ends c) not_exists.2⟩

theorem penult_of_sets {puts sets} {p : Position m n} (reply set : Cell m n → Nat)
    (twoOpen : ∀ s ∈ sets, ∃ a ∈ s, ¬ (p a ↔ puts = true) ∧ ∃ b ∈ s, ¬ (p b ↔ puts = true) ∧ a ≠ b)
    (answered : (setGame puts sets).Answered p (cellIn reply) fun c =>
      ∃ s ∈ sets[set c]?, ∀ d ∈ s,
        ((setGame puts sets).play ((setGame puts sets).play p c) (cellIn reply c) d ↔ puts)) :
    (setGame puts sets).Penult p := by
  refine Game.penult_of answered (fun _ ⟨s, hs, full⟩ => ⟨s, List.mem_of_getElem? hs, full⟩) ?_ ?_
  · intro ⟨s, hs, full⟩
    obtain ⟨a, ha, empty, _⟩ := twoOpen s hs
    exact empty (full a ha)
  · intro c ⟨s, hs, full⟩
    obtain ⟨a, ha, emptyA, b, hb, emptyB, differ⟩ := twoOpen s hs
    have only {d} (hd : d ∈ s) (empty : ¬ (p d ↔ puts = true)) : d = c :=
      Decidable.byContradiction fun other => empty (by simpa [Game.play, other] using full d hd)
    exact differ ((only ha emptyA).trans (only hb emptyB).symm)

variable (steps : List (Int × Int)) (p : Position m n) [DecidablePred p]

abbrev gap (c : Cell m n) : Nat := if p c then 0 else 1

/-- `d` is at most the number of empty cells on any chain from the side where `axis` is 0, and is 2 on the far side. -/
abbrev Blocked (axis : Cell m n → Nat) (size : Nat) (d : Cell m n → Nat) : Prop :=
  ∀ a, (axis a = 0 → d a ≤ gap p a) ∧ (axis a = size - 1 → 2 ≤ d a) ∧
    (d a ≤ 1 → ∀ b ∈ around steps a, d b ≤ d a ∨ (Adjacent steps a b → d b ≤ d a + gap p b))

/-- Each token is its own `root`, or is next to a token with the same root and less `depth`. -/
abbrev Rooted (root depth : Cell m n → Nat) : Prop :=
  ∀ a, p a → cellIn root a = a ∨ ∃ b ∈ around steps a, root b = root a ∧ depth b < depth a ∧ Adjacent steps b a ∧ p b

/-- From `a` through the stops to the side opposite `start`, by steps in `q` and by leaps within a group of `p`. -/
def route (root : Cell m n → Nat) (q : Position m n) [DecidablePred q] (start a : Cell m n) : List (Cell m n) → Bool
  | [] => false
  | b :: stops =>
    decide ((root a = root b ∧ p a ∧ p b) ∨ (Adjacent steps a b ∧ q b)) &&
    (decide (OppositeSides start b) || route root q start b stops)

abbrev Routed (root : Cell m n → Nat) (start : Cell m n) (stops : List (Cell m n))
    (q : Position m n) [DecidablePred q] : Prop :=
  q start ∧ route steps p root q start start stops = true

variable {steps p}

theorem no_road {axis size d c a b} (blocked : Blocked steps p axis size d)
    (h : Joined steps ((roadGame steps m n).play p c) a b) (start : axis a = 0) : axis b ≠ size - 1 := by
  have cost {e} (h : (roadGame steps m n).play p c e) : gap p e = 0 ∨ (gap p e ≤ 1 ∧ d e = d c) :=
    (play_road.1 h).symm.imp (if_pos ·) fun same => ⟨by unfold gap; split <;> decide, congrArg d same⟩
  have near : d b = 0 ∨ (d b ≤ 1 ∧ d c ≤ 1) := by
    induction h with
    | single token => have := (blocked a).1 start; have := cost token; omega
    | extend h step token ih =>
      have := ((blocked _).2.2 (by omega) _ (mem_around step)).imp_right (· step)
      have := cost token
      omega
  have := (blocked b).2.1
  omega

omit [DecidablePred p] in
theorem joined_root {root depth} (rooted : Rooted steps p root depth) (a : Cell m n) (token : p a) :
    Joined steps p (cellIn root a) a := by
  induction h : depth a using Nat.strongRecOn generalizing a with
  | _ k ih =>
    obtain own | ⟨b, _, same, less, step, hb⟩ := rooted a token
    · rw [own]; exact .single token
    · simpa only [cellIn, wrap, same] using (ih _ (h ▸ less) b hb rfl).extend step token

theorem road_of_route {root depth q start} [DecidablePred q] (rooted : Rooted steps p root depth)
    (more : ∀ c, p c → q c) (stops : List (Cell m n)) (a : Cell m n) (sofar : Joined steps q start a)
    (h : route steps p root q start a stops = true) : (roadGame steps m n).Ended q := by
  induction stops generalizing a with
  | nil => simp [route] at h
  | cons b stops ih =>
    simp only [route, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq] at h
    have joined : Joined steps q start b := by
      obtain ⟨same, ha, hb⟩ | ⟨step, token⟩ := h.1
      · have shared : cellIn root a = cellIn root b := by simp only [cellIn, wrap, same]
        exact sofar.trans (((joined_root rooted a ha).symm.trans (shared ▸ joined_root rooted b hb)).mono more)
      · exact sofar.extend step token
    exact h.2.elim (⟨start, b, ·, joined⟩) (ih b joined)

theorem penult_of_roads (down across root depth reply start : Cell m n → Nat) (stops : List (Cell m n → Nat))
    (vertical : Blocked steps p (·.1.val) m down) (horizontal : Blocked steps p (·.2.val) n across)
    (rooted : Rooted steps p root depth)
    (answered : (roadGame steps m n).Answered p (cellIn reply) fun c =>
      Routed steps p root (cellIn start c) (stops.map (cellIn · c))
        ((roadGame steps m n).play ((roadGame steps m n).play p c) (cellIn reply c))) :
    (roadGame steps m n).Penult p := by
  have more (p c d) (h : p d) : (roadGame steps m n).play p c d := play_road.2 (.inr h)
  have next (c) : ¬ (roadGame steps m n).Ended ((roadGame steps m n).play p c) := fun ⟨_, _, sides, road⟩ =>
    sides.elim (fun h => no_road vertical road h.1 h.2) (fun h => no_road horizontal road h.1 h.2)
  refine Game.penult_of answered (fun c h => ?_) (fun ⟨a, b, sides, road⟩ => ?_) next
  · exact road_of_route rooted (fun d h => more _ _ d (more _ _ d h)) _ _ (.single h.1) h.2
  · exact next a ⟨a, b, sides, road.mono (more p a)⟩

end Penult
