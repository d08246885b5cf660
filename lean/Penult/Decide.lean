module
public import Penult.Basic
public import Penult.Strict

/-! The definitions, computed. -/
@[expose] public section
namespace Penult
variable {m n : Nat} {steps : List (Int × Int)}

/-- The number of a cell, row by row. -/
def index (c : Cell m n) : Nat := c.1.val * n + c.2.val

/-- Insertion sort, which the kernel can run. It keeps the order of ties. -/
def sortBy {α} (key : α → Nat) (items : List α) : List α :=
  items.foldr (fun a sorted => sorted.takeWhile (key · < key a) ++ a :: sorted.dropWhile (key · < key a)) []

@[simp] theorem mem_sortBy {α key} {a : α} {items} : a ∈ sortBy key items ↔ a ∈ items := by
  induction items with
  | nil => rfl
  | cons b items ih =>
    exact (List.perm_middle.mem_iff.trans (by rw [List.takeWhile_append_dropWhile, List.mem_cons]; exact or_congr_right ih)).trans
      List.mem_cons.symm

/-- The cell in that row and column, if there is one. -/
def cellAt (m n row column : Nat) : List (Cell m n) :=
  if h : Nat.blt row m && Nat.blt column n then [(⟨row, by simp_all⟩, ⟨column, by simp_all⟩)] else []

/-- The same cell, written so that the kernel knows it again. -/
def plain (c : Cell m n) : List (Cell m n) := strictly c.1 fun row => strictly c.2 (cellAt m n row)

@[simp] theorem plain_eq (c : Cell m n) : plain c = [c] := by simp [plain, cellAt]

/-- In ascending order. -/
def neighbours (steps : List (Int × Int)) (a : Cell m n) : List (Cell m n) :=
  strictly a.1 fun row => strictly a.2 fun column => (cellAt m n row column).flatMap fun a =>
    sortBy index (((around steps a).flatMap plain).filter (Adjacent steps a ·)).eraseDups

@[simp] theorem mem_neighbours {a b : Cell m n} : b ∈ neighbours steps a ↔ Adjacent steps a b := by
  have : cellAt m n a.1 a.2 = [a] := by simp [cellAt]
  simp only [neighbours, strictly_eq, this, funext plain_eq, List.flatMap_singleton, List.flatMap_singleton', mem_sortBy,
    List.mem_eraseDups, List.mem_filter, decide_eq_true_eq]
  exact and_iff_right_of_imp mem_around

/-- The cells whose numbers, from 1, are packed into a numeral. -/
def cellsIn (m n packed : Nat) : List (Cell m n) :=
  (unpack packed).flatMap fun k => strictly ((k - 1) / n) fun row => strictly ((k - 1) % n) (cellAt m n row)

/-- Depth-first search among the tokens that are not yet seen, which are `fuel` at most. -/
def search (steps : List (Int × Int)) (goal : Cell m n → Bool) : (fuel : Nat) → (unseen stack : List (Cell m n)) → Bool
  | 0, _, _ => false
  | fuel + 1, unseen, stack =>
    match stack.dropWhile (· ∉ unseen) with
    | [] => false
    | a :: stack => goal a || search steps goal fuel (unseen.filter (· ≠ a)) (neighbours steps a ++ stack)

/-- A chain avoids `x`, or ends at it, or has a last part that sets off from it. -/
theorem Joined.avoid {p : Position m n} {a b} (x) (h : Joined steps p a b) :
    b = x ∨ ∃ c, (c = a ∨ Adjacent steps x c) ∧ Joined steps (fun c => p c ∧ c ≠ x) c b := by
  induction h with
  | single token => exact Classical.or_iff_not_imp_left.2 fun other => ⟨_, .inl rfl, single ⟨token, other⟩⟩
  | extend _ step token ih =>
    refine Classical.or_iff_not_imp_left.2 fun other => ?_
    obtain rfl | ⟨c, start, rest⟩ := ih
    · exact ⟨_, .inr step, single ⟨token, other⟩⟩
    · exact ⟨c, start, rest.extend step ⟨token, other⟩⟩

theorem search_iff {goal fuel unseen} {stack : List (Cell m n)} (enough : unseen.length ≤ fuel) :
    search steps goal fuel unseen stack ↔ ∃ a ∈ stack, ∃ b, goal b ∧ Joined steps (· ∈ unseen) a b := by
  induction fuel generalizing unseen stack with
  | zero =>
    obtain rfl := List.length_eq_zero_iff.1 (Nat.le_zero.1 enough)
    exact iff_of_false nofun fun ⟨_, _, _, _, chain⟩ => nomatch chain.first
  | succ fuel ih =>
  induction stack with
  | nil => simp [search]
  | cons x stack skip =>
  by_cases token : x ∈ unseen
  · have fewer : (unseen.filter (· ≠ x)).length < unseen.length :=
      List.length_filter_lt_length_iff_exists.2 ⟨x, token, by simp⟩
    rw [search, List.dropWhile_cons_of_neg (by simpa)]
    simp only [Bool.or_eq_true, ih (Nat.le_of_lt_succ (Nat.lt_of_lt_of_le fewer enough)), List.mem_append, mem_neighbours,
      List.mem_cons, List.mem_filter, decide_eq_true_eq]
    constructor
    · rintro (found | ⟨a, start, b, found, chain⟩)
      · exact ⟨x, .inl rfl, x, found, .single token⟩
      · have chain := chain.mono fun _ h => h.1
        exact start.elim
          (fun step => ⟨x, .inl rfl, b, found, ((Joined.single token).extend step chain.first).trans chain⟩)
          fun later => ⟨a, .inr later, b, found, chain⟩
    · intro ⟨a, start, b, found, chain⟩
      obtain rfl | ⟨c, from_, rest⟩ := chain.avoid x
      · exact .inl found
      · exact .inr ⟨c, from_.elim (fun e => .inr (e ▸ start.resolve_left (e ▸ rest.first.2))) .inl, b, found, rest⟩
  · rw [search, List.dropWhile_cons_of_pos (by simpa)]
    refine skip.trans ?_
    exact ⟨fun ⟨a, h, rest⟩ => ⟨a, .tail _ h, rest⟩, fun ⟨a, h, b, found, chain⟩ =>
      ⟨a, (List.mem_cons.1 h).resolve_left fun e => token (e ▸ chain.first), b, found, chain⟩⟩

def decideRoad (p : Position m n) [DecidablePred p] : Decidable ((roadGame steps m n).Ended p) :=
  let tokens := (cells m n).filter (p ·)
  decidable_of_iff (search steps (·.1.val = m - 1) tokens.length tokens (tokens.filter (·.1.val = 0)) ∨
      search steps (·.2.val = n - 1) tokens.length tokens (tokens.filter (·.2.val = 0))) <| by
    have : (· ∈ tokens) = p := by simp [tokens]
    simp only [search_iff (Nat.le_refl _), this, List.mem_filter, decide_eq_true_eq, OppositeSides]
    constructor
    · rintro (⟨a, start, b, goal, road⟩ | ⟨a, start, b, goal, road⟩)
      · exact ⟨a, b, .inl ⟨start.2, goal⟩, road⟩
      · exact ⟨a, b, .inr ⟨start.2, goal⟩, road⟩
    · intro ⟨a, b, sides, road⟩
      exact sides.imp (fun h => ⟨a, ⟨road.first, h.1⟩, b, h.2, road⟩) fun h => ⟨a, ⟨road.first, h.1⟩, b, h.2, road⟩

/-- The game can tell whether play has ended. -/
class Game.Computable (g : Game m n) where
  decide (p : Position m n) [DecidablePred p] : Decidable (g.Ended p)

instance : (roadGame steps m n).Computable := ⟨decideRoad⟩

instance {puts sets} : (setGame (m := m) (n := n) puts sets).Computable :=
  ⟨fun p => inferInstanceAs (Decidable (∃ set ∈ sets, ∀ c ∈ set, (p c ↔ puts)))⟩

variable (g : Game m n) [g.Computable] (p : Position m n) [DecidablePred p]

instance : Decidable (g.Ended p) := Game.Computable.decide p
instance : Decidable (g.Terminal p) := by unfold Game.Terminal; infer_instance
instance : Decidable (g.Ult p) := by unfold Game.Ult; infer_instance
instance : Decidable (g.Penult p) := by unfold Game.Penult; infer_instance
instance : Decidable (g.Saturated p) := by unfold Game.Saturated; infer_instance
instance : Decidable (g.Live p) := by unfold Game.Live; infer_instance

end Penult
