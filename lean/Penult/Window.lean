module
public import Penult.Sums
public import Penult.Symmetry

/-!
Windows, on boards of every size. In any rectangle of a Tak penult, each empty cell off the rim touches a token that is
joined to the rim. A least weight for such patterns, summed over every place of the window, bounds the tokens.
-/
@[expose] public section
namespace Penult
variable {m n h w : Nat} {p : Position m n}

abbrev takSteps : List (Int × Int) := [(0, 1), (1, 0)]

/-- Each empty cell is on the border, or touches a token that is joined to the border. -/
def Allowed (p : Position m n) : Prop := ∀ c, ¬ p c → ∃ s, Near takSteps p s c

theorem adjacent_tak {a b : Cell m n} : Adjacent takSteps a b ↔
    (a.1.val = b.1.val ∧ (b.2.val = a.2.val + 1 ∨ a.2.val = b.2.val + 1)) ∨
    (a.2.val = b.2.val ∧ (b.1.val = a.1.val + 1 ∨ a.1.val = b.1.val + 1)) := by
  simp only [Adjacent, List.mem_cons, List.not_mem_nil, or_false, exists_eq_or_imp, exists_eq_left]
  omega

theorem tak_hasRoads (c : Cell m n) : HasRoads takSteps m n := by
  have row (k) (inside : k < n) : Joined takSteps (fun _ => True) (c.1, ⟨0, c.2.pos⟩) (c.1, ⟨k, inside⟩) := by
    induction k with
    | zero => exact .single trivial
    | succ k ih => exact (ih (by omega)).extend (adjacent_tak.2 (by simp)) trivial
  exact ⟨_, _, .inr ⟨rfl, rfl⟩, row (n - 1) (Nat.sub_one_lt_of_lt c.2.2)⟩

theorem allowed_of_penult (penult : (tak m n).Penult p) : Allowed p := fun c empty =>
  (tight_of_penult (tak_hasRoads c) penult empty).imp fun _ => And.left

/-- A chain from the border of the board to a cell of the rectangle crosses its rim. -/
theorem Allowed.part {top left} (allowed : Allowed p) (rows : top + h ≤ m) (columns : left + w ≤ n) :
    Allowed (part h w top left p) := by
  have crosses {s d} (near : Near takSteps p s d) (c : Cell h w)
      (same : d.1.val = top + c.1.val ∧ d.2.val = left + c.2.val) :
      ∃ t, Near takSteps (Penult.part h w top left p) t c := by
    induction near generalizing c with
    | source side => exact ⟨s, .source (by cases s <;> simp [Side.has, -Fin.val_eq_zero_iff] at side ⊢ <;> omega)⟩
    | @step a b _ edge ih =>
      refine Classical.byCases (p := ∃ t : Side, t.has c) (·.imp fun _ => .source) fun inner => ?_
      have off (t : Side) := not_exists.1 inner t
      have off := And.intro (And.intro (off .top) (off .bottom)) (And.intro (off .left) (off .right))
      simp only [Side.has, decide_eq_true_eq] at off
      have step := adjacent_tak.1 edge.2
      obtain ⟨before, same⟩ : ∃ e : Cell h w, a.1.val = top + e.1.val ∧ a.2.val = left + e.2.val :=
        ⟨(⟨a.1 - top, by omega⟩, ⟨a.2 - left, by omega⟩), by dsimp only; omega⟩
      exact (ih before same).imp fun _ near => near.step ⟨⟨a, edge.1, same⟩, adjacent_tak.2 (by omega)⟩
  intro c empty
  obtain ⟨_, near⟩ := allowed (⟨top + c.1, by omega⟩, ⟨left + c.2, by omega⟩) fun token => empty ⟨_, token, rfl, rfl⟩
  exact crosses near c ⟨rfl, rfl⟩

/-! ## Chains to the rim -/

def onRim (c : Cell m n) : Bool := Side.all.any (·.has c)

/-- The token is joined to the rim. -/
abbrev Linked (p : Position m n) := Chain (Link takSteps p) fun c => p c ∧ onRim c

/-- The second token is next to the first, and its chain to the rim is shorter. -/
abbrev Links (p : Position m n) := Points (Link takSteps p) fun c => p c ∧ onRim c

theorem exists_link {c} (linked : Linked p c) (inner : ¬ onRim c) : ∃ d, Links p c d :=
  ((chain_iff.1 linked.pointers).resolve_left (inner ·.2)).imp fun _ => And.right

theorem Allowed.linked {c} (allowed : Allowed p) (inner : ¬ onRim c) (empty : ¬ p c) :
    ∃ d, Linked p d ∧ Adjacent takSteps c d := by
  obtain ⟨s, near⟩ := allowed c empty
  have reach : Reach takSteps p (onRim ·) c :=
    near.map id (fun _ _ => id) fun _ side => List.any_eq_true.2 ⟨s, s.mem_all, side⟩
  obtain ⟨d, reach, edge⟩ := (chain_iff.1 reach).resolve_left inner
  exact ⟨d, linked_iff.2 ⟨edge.1, reach⟩, edge.2.symm⟩

/-! ## Averaging -/

/-- The cells that pass a test are no more than the places that they are shifted to. -/
theorem countP_le_length_of_shift (down right : Nat) (test : Cell m n → Bool) (places : List (Nat × Nat))
    (all : ∀ c, test c → (c.1.val + down, c.2.val + right) ∈ places) : (cells m n).countP test ≤ places.length := by
  rw [List.countP_eq_length_filter, ← List.length_map fun c : Cell m n => (c.1.val + down, c.2.val + right)]
  refine List.Nodup.length_le_of_subset (List.pairwise_map.2 ((nodup_cells.filter _).imp ?_)) fun _ mem => ?_
  · simp +contextual [Prod.ext_iff, Fin.ext_iff]
  · obtain ⟨c, passes, rfl⟩ := List.mem_map.1 mem
    exact all c (List.mem_filter.1 passes).2

open Classical in
/-- A token lies under a given cell of the window at one place at most. -/
theorem count_places {a b} (g : Game m n) (c : Cell h w) :
    (cells a b).countP (fun place => part h w place.1 place.2 p c) ≤ g.tokens p := by
  rw [Game.tokens, List.countP_eq_length_filter (l := cells m n), ← List.length_map fun d : Cell m n => (d.1.val, d.2.val)]
  refine countP_le_length_of_shift c.1 c.2 _ _ fun place under => ?_
  obtain ⟨d, token, row, column⟩ := of_decide_eq_true under
  exact List.mem_map.2 ⟨d, List.mem_filter.2 ⟨mem_cells d, decide_eq_true token⟩, by rw [row, column]⟩

def weightAt (weights : List (List Nat)) (c : Cell h w) : Nat := (weights.getD c.1 []).getD c.2 0

theorem tokens_of_window {weights least} (g : Game m n)
    (each : ∀ top left, top + h ≤ m → left + w ≤ n → least ≤ weight weights (part h w top left p)) :
    least * ((m - (h - 1)) * (n - (w - 1))) ≤ ((cells h w).map (weightAt weights)).sum * g.tokens p := by
  classical
  have all := sum_le_sum (cells (m - (h - 1)) (n - (w - 1))) fun place _ => each place.1 place.2 (by omega) (by omega)
  rw [sum_const, length_cells, Nat.mul_comm] at all
  refine Nat.le_trans all ?_
  simp only [weight]
  rw [sum_comm, ← sum_mul]
  exact sum_le_sum _ fun c _ => by rw [sum_ite]; exact Nat.mul_le_mul_left _ (count_places g c)

end Penult
