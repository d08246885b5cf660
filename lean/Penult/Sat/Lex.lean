module
public import Penult.Sat.Formula

/-!
Breaking symmetry (Crawford, Ginsberg, Luks and Roy). Give each solution a word. The solution whose word is first in
dictionary order has a word that is not after that of any of its images.
-/
@[expose] public section
namespace Penult.Sat
variable {α β : Type} {v : α → Prop}

open Classical in
/-- The word as a binary number, so that dictionary order is `≤`. -/
noncomputable def rank : List Prop → Nat
  | [] => 0
  | letter :: rest => (if letter then 2 ^ rest.length else 0) + rank rest

theorem rank_lt (word : List Prop) : rank word < 2 ^ word.length := by
  induction word <;> simp [rank]; split <;> omega

theorem exists_least (size : β → Nat) {P : β → Prop} {x} (h : P x) : ∃ y, P y ∧ ∀ z, P z → size y ≤ size z := by
  induction e : size x using Nat.strongRecOn generalizing x with
  | _ k ih => grind

variable [DecidableEq α]

/-- Unless `differ` holds, the first word is not after the second. -/
def lexAtMost (differ : Literal α) : (word image : List (Literal α)) → Formula α
  | a :: word, b :: image =>
    if a = b then lexAtMost differ word image else
    let next := .or differ (-.or a (-b))
    implies [-differ, a] [b] ++ implies [-differ, a] [-next] ++ implies [-differ, -b] [-next] ++
    lexAtMost next word image
  | _, _ => []

theorem models_lexAtMost {differ} {word image : List (Literal α)} (same : word.length = image.length)
    (h : ¬ differ.Holds v → rank (word.map (·.Holds v)) ≤ rank (image.map (·.Holds v))) :
    Models v (lexAtMost differ word image) := by
  fun_induction lexAtMost differ word image with
  | case1 => simp_all [rank]
  | case2 differ a word b image _ next ih =>
    have := rank_lt (image.map (·.Holds v))
    simp_all [rank, next]
    grind
  | case3 => simp

/-- Some solution meets the constraint of every `image` that reads the word of another solution. -/
theorem exists_leader (meaning : β → α → Prop) (word : List (Literal α)) {Solution : β → Prop} {x} (h : Solution x) :
    ∃ y, Solution y ∧ ∀ z image, Solution z → image.map (·.Holds (meaning y)) = word.map (·.Holds (meaning z)) →
      Models (meaning y) (lexAtMost (-.top) word image) := by
  obtain ⟨y, solution, least⟩ := exists_least (fun y => rank (word.map (·.Holds (meaning y)))) h
  exact ⟨y, solution, fun z image other same =>
    models_lexAtMost (by simpa using congrArg List.length same.symm) fun _ => same ▸ least z other⟩

end Penult.Sat
