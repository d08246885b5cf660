module
public import Std.Data.HashMap

/-! Passes over a weighted automaton that keep, for each state, the least waste with which it is reached. -/
@[expose] public section
namespace Penult.Sweep
variable {σ : Type}

/-- Reads one mark, and gives the next state with the waste of that step. -/
abbrev Move (σ : Type) := σ → Bool → Option (σ × Nat)

/-- Some marks lead from the state through all the moves, with these wastes. -/
inductive Wastes : List (Move σ) → σ → List Nat → Prop
  | nil {s} : Wastes [] s []
  | cons {move : Move σ} {moves s mark t w ws} : move s mark = some (t, w) → Wastes moves t ws → Wastes (move :: moves) s (w :: ws)

variable [BEq σ] [Hashable σ] [LawfulBEq σ]

abbrev Reached (σ : Type) [BEq σ] [Hashable σ] := Std.HashMap σ Nat

def Reached.Has (reached : Reached σ) (s : σ) (waste : Nat) : Prop := ∃ least ≤ waste, reached[s]? = some least

def Reached.add (reached : Reached σ) (limit before : Nat) : Option (σ × Nat) → Reached σ
  | none => reached
  | some (t, w) => if before + w ≤ limit then reached.alter t fun old => some (min (before + w) (old.getD (before + w))) else reached

/-- One move from every state. Whatever wastes more than `limit` is cut. -/
def Reached.next (reached : Reached σ) (move : Move σ) (limit : Nat) : Reached σ :=
  reached.toList.foldl (fun next (s, waste) => (next.add limit waste (move s false)).add limit waste (move s true)) ∅

theorem Reached.Has.add {reached : Reached σ} {s waste limit before arc} (h : reached.Has s waste) :
    (reached.add limit before arc).Has s waste := by
  obtain ⟨least, le, found⟩ := h
  unfold Reached.add Has
  split
  · exact ⟨_, le, found⟩
  · split
    · rw [Std.HashMap.getElem?_alter]
      split
      · rename_i same; obtain rfl := eq_of_beq same; exact ⟨_, by simp [found]; omega, rfl⟩
      · exact ⟨_, le, found⟩
    · exact ⟨_, le, found⟩

theorem Reached.has_add {reached : Reached σ} {t w limit before waste} (le : before ≤ waste) (fits : waste + w ≤ limit) :
    (reached.add limit before (some (t, w))).Has t (waste + w) := by
  simp only [Reached.add, show before + w ≤ limit by omega, if_true, Has, Std.HashMap.getElem?_alter_self]
  exact ⟨_, by omega, rfl⟩

theorem Reached.Has.next {reached : Reached σ} {move : Move σ} {s waste mark t w limit} (h : reached.Has s waste)
    (moves : move s mark = some (t, w)) (fits : waste + w ≤ limit) : (reached.next move limit).Has t (waste + w) := by
  obtain ⟨least, le, found⟩ := h
  have mem := Std.HashMap.mem_toList_iff_getElem?_eq_some.2 found
  suffices ∀ (entries : List (σ × Nat)) (next : Reached σ), (s, least) ∈ entries ∨ next.Has t (waste + w) →
      (entries.foldl (fun (next : Reached σ) (s, waste) =>
        (next.add limit waste (move s false)).add limit waste (move s true)) next).Has t (waste + w) from this _ _ (.inl mem)
  intro entries
  induction entries with
  | nil => exact fun _ h => h.resolve_left List.not_mem_nil
  | cons entry _ ih =>
    refine fun next h => ih _ ?_
    obtain mem | has := h
    · refine (List.mem_cons.1 mem).symm.imp id ?_
      rintro rfl
      cases mark <;> simp only [moves]
      · exact (has_add le fits).add
      · exact has_add le fits
    · exact .inr has.add.add

/-- Whether no path keeps within the limit at each place. -/
def Reached.diesOut (reached : Reached σ) (limit : Nat → Nat) : List (Move σ) → Bool
  | [] => reached.isEmpty
  | move :: moves => (reached.next move (limit moves.length)).diesOut limit moves

theorem Reached.diesOut_sound {moves : List (Move σ)} {s ws limit} (path : Wastes moves s ws) {reached : Reached σ} {waste}
    (has : reached.Has s waste) (fits : ∀ k < moves.length, waste + (ws.take (k + 1)).sum ≤ limit (moves.length - (k + 1))) :
    reached.diesOut limit moves = false := by
  induction path generalizing reached waste with
  | nil =>
    obtain ⟨_, _, found⟩ := has
    exact Bool.eq_false_iff.2 fun empty => by simp [Std.HashMap.getElem?_of_isEmpty empty] at found
  | cons moves _ ih =>
    refine ih (has.next moves (by simpa using fits 0 (by simp))) fun k lt => ?_
    simpa [Nat.add_assoc] using fits (k + 1) (by simpa using lt)

/--
For each number of moves, a waste that no path is below. Paths that reach `cut` are not followed, and `cut` falls whenever more
than `width` states are left.
-/
def Reached.leasts (reached : Reached σ) (width cut : Nat) (moves : List (Move σ)) : List Nat :=
  let wastes := reached.toList.map (·.2)
  wastes.foldl min cut :: match moves with
    | [] => []
    | move :: moves =>
      let cut := if reached.size ≤ width then cut else min cut (wastes.mergeSort.getD width 0)
      (reached.next move (cut - 1)).leasts width cut moves

theorem foldl_min_le {l : List Nat} {a b} (h : a ≤ b ∨ ∃ x ∈ l, x ≤ b) : l.foldl min a ≤ b := by
  induction l generalizing a with
  | nil => simpa using h
  | cons _ _ ih => exact ih (by grind)

theorem Reached.leasts_sound {moves : List (Move σ)} {s ws width} (path : Wastes moves s ws) {reached : Reached σ} {waste cut}
    (has : cut ≤ waste ∨ reached.Has s waste) (k) : (reached.leasts width cut moves).getD k 0 ≤ waste + (ws.take k).sum := by
  induction k generalizing moves s ws reached waste cut with
  | zero =>
    unfold leasts
    exact foldl_min_le (has.imp id fun ⟨_, le, found⟩ =>
      ⟨_, List.mem_map.2 ⟨_, Std.HashMap.mem_toList_iff_getElem?_eq_some.2 found, rfl⟩, le⟩)
  | succ k ih =>
    unfold leasts
    cases path with
    | nil => simp
    | @cons _ _ _ _ _ w _ moves rest =>
      simp only [List.getD_cons_succ, List.take_succ_cons, List.sum_cons, ← Nat.add_assoc]
      generalize lower : (if reached.size ≤ width then cut else _) = cut'
      have : cut' ≤ cut := by subst lower; split <;> omega
      refine ih rest ?_
      by_cases cut' ≤ waste + w
      · exact .inl ‹_›
      · exact .inr ((has.resolve_left (by omega)).next moves (by omega))

end Penult.Sweep
