module
public import Penult.Paper.TicLines
public import Penult.Winner

/-!
Who wins Tic. One player completes a line when that is possible, and otherwise answers each move with its image under a
half turn. On an even board that is the second player. On an odd board it is the first, after taking the centre.
-/
@[expose] public section
namespace Penult.Boards
variable {n : Nat} {p : Position n n} {c : Cell n n}

/-- What the player who mirrors leaves behind. A middle line is its own image, so it loses its empty cells in pairs. -/
structure Mirrored (p : Position n n) : Prop where
  symmetric : Symmetric halfTurn p
  centre : ∀ c, halfTurn c = c → p c
  two : ∀ d i, 2 ≤ lacks p d i
  image : ∀ d i, lacks p d i.rev = lacks p d i
  middle : ∀ d i, i.rev = i → lacks p d i % 2 = 0

theorem rev_eq_iff {i j : Fin n} : i.rev = j ↔ i = j.rev := by rw [← Fin.rev_inj, Fin.rev_rev]

theorem halfTurn_eq_iff {a b : Cell n n} : halfTurn a = b ↔ a = halfTurn b := by
  simp only [halfTurn, Prod.ext_iff, rev_eq_iff]

theorem Mirrored.reply (h : Mirrored p) (move : ¬ p c) : ¬ (tic n n).play p c (halfTurn c) := by
  simpa [Game.play, mt (h.centre c) move, h.symmetric c] using move

/-- If the move leaves every line lacking two, then so does the reply. -/
theorem Mirrored.again (h : Mirrored p) (move : ¬ p c) (safe : ∀ d i, 2 ≤ lacks ((tic n n).play p c) d i) :
    Mirrored ((tic n n).play ((tic n n).play p c) (halfTurn c)) := by
  have both (d : Direction) (i) : lacks ((tic n n).play ((tic n n).play p c) (halfTurn c)) d i +
      (if d.line c = i.rev then 1 else 0) + (if d.line c = i then 1 else 0) = lacks p d i := by
    have turned : d.line (halfTurn c) = (d.line c).rev := by cases d <;> rfl
    simp only [← lacks_play move, ← lacks_play (h.reply move), turned, rev_eq_iff]
  refine ⟨fun e => ?_, fun e fixed => by simp [Game.play, h.centre e fixed], fun d i => ?_, fun d i => ?_,
    fun d i own => ?_⟩
  · have back : halfTurn (halfTurn c) = c := halfTurn_eq_iff.2 rfl
    simp only [Game.play, halfTurn_eq_iff, back, h.symmetric e]
    grind
  · have := both d i; have := safe d i; have := safe d i.rev; have := lacks_play move d i
    have := lacks_play move d i.rev; have := h.image d i; have := h.middle d i
    grind only
  · have := both d i; have := both d i.rev; have := h.image d i
    simp only [Fin.rev_rev] at *
    omega
  · have := both d i; have := h.middle d i own
    simp only [own] at *
    omega

theorem Mirrored.pPosition (h : Mirrored p) : (tic n n).PPosition p := by
  induction e : (tic n n).room p using Nat.strongRecOn generalizing p with
  | _ k ih =>
    refine Game.pPosition_iff.2 (.inr fun c move => ?_)
    have one (d i) : 0 < lacks ((tic n n).play p c) d i := by have := h.two d i; have := lacks_play move d i; grind
    have open_ := tic_open c.1.pos one
    by_cases slip : ∃ d i, lacks ((tic n n).play p c) d i = 1
    · obtain ⟨d, i, last⟩ := slip
      obtain ⟨_, reply, ended⟩ := tic_completes last
      exact Game.moverWins_of open_ reply (Game.pPosition_iff.2 (.inl (.inl ended)))
    · have reply : (tic n n).IsMove _ _ := h.reply move
      have again := h.again move fun d i => Nat.lt_of_le_of_ne (one d i) fun last => slip ⟨d, i, last.symm⟩
      exact Game.moverWins_of open_ reply
        (ih _ (e ▸ Nat.lt_trans (Game.room_play reply) (Game.room_play move)) again rfl)

theorem mirrored_empty (even : n % 2 = 0) : Mirrored (n := n) fun _ => False := by
  have moved (i : Fin n) : i.rev ≠ i := by simp only [ne_eq, Fin.ext_iff, Fin.val_rev]; omega
  refine ⟨fun _ => .rfl, fun c fixed => moved c.1 (congrArg Prod.fst fixed), fun _ i => ?_, ?_, ?_⟩
  · have := i.pos; rw [lacks_empty]; omega
  all_goals simp [lacks_empty, even]

theorem mirrored_centre {k : Fin n} (middle : 2 * k.val + 1 = n) (big : 2 ≤ n) :
    Mirrored ((tic n n).play (fun _ => False) (k, k)) := by
  have own (i : Fin n) : i.rev = i ↔ k = i := by simp only [Fin.ext_iff, Fin.val_rev]; omega
  have fixed : k.rev = k := (own k).2 rfl
  have left (d : Direction) (i) :
      lacks ((tic n n).play (fun _ => False) (k, k)) d i + (if k = i then 1 else 0) = n := by
    cases d <;> exact (lacks_play (c := (k, k)) id _ i).trans lacks_empty
  refine ⟨fun c => ?_, fun c h => ?_, fun d i => ?_, fun d i => ?_, fun d i h => ?_⟩
  · simp [Game.play, halfTurn, Prod.ext_iff, rev_eq_iff, fixed]
  · simp only [halfTurn, Prod.ext_iff, own] at h
    simp [Game.play, Prod.ext_iff, ← h.1, ← h.2]
  · have := left d i; split at this <;> omega
  · have := left d i; have image := left d i.rev
    simp only [← rev_eq_iff, fixed] at image
    omega
  · have := left d i; rw [if_pos ((own i).1 h)] at this; omega

theorem tic_winner (n : Nat) : (tic n n).MoverWins (fun _ => False) ↔ n % 2 = 1 := by
  refine ⟨fun wins => (Nat.mod_two_eq_zero_or_one n).resolve_left fun even => wins (mirrored_empty even).pPosition,
    fun odd => ?_⟩
  have pos : 0 < n := by omega
  have open_ := tic_open (p := fun _ => False) pos fun _ _ => by rwa [lacks_empty]
  by_cases big : 2 ≤ n
  · exact Game.moverWins_of open_ id (mirrored_centre (k := ⟨n / 2, by omega⟩) (by simp only; omega) big).pPosition
  · obtain ⟨_, move, ended⟩ := tic_completes (d := .row) (i := ⟨0, pos⟩) (lacks_empty.trans (by omega))
    exact Game.moverWins_of open_ move (Game.pPosition_iff.2 (.inl (.inl ended)))

end Penult.Boards
