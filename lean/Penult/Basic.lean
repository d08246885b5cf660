module
public import Penult.Definitions

/-! Cells, moves and chains. -/
@[expose] public section
namespace Penult
variable {m n : Nat}

@[simp] theorem mem_cells (c : Cell m n) : c ∈ cells m n :=
  List.mem_flatMap.2 ⟨c.1, List.mem_finRange _, List.mem_map.2 ⟨c.2, List.mem_finRange _, rfl⟩⟩

theorem length_cells : (cells m n).length = m * n := by simp [cells, List.map_const']

/-- The priority is low, or `∀ c ∈ list` would run through the whole board too. -/
instance (priority := low) (P : Cell m n → Prop) [DecidablePred P] : Decidable (∀ c, P c) :=
  decidable_of_iff (∀ c ∈ cells m n, P c) (by simp)

instance (priority := low) (P : Cell m n → Prop) [DecidablePred P] : Decidable (∃ c, P c) :=
  decidable_of_iff (∃ c ∈ cells m n, P c) (by simp)

theorem Game.tokens_eq {g : Game m n} (p : Position m n) [DecidablePred p] :
    g.tokens p = (cells m n).countP fun c => p c :=
  List.countP_congr (by simp)

theorem Game.tokens_le (g : Game m n) (p : Position m n) : g.tokens p ≤ m * n :=
  Nat.le_trans List.countP_le_length (Nat.le_of_eq length_cells)

theorem Game.isMove_play {g : Game m n} {p c d} : g.IsMove (g.play p c) d ↔ d ≠ c ∧ g.IsMove p d := by
  by_cases d = c <;> cases h : g.puts <;> simp [IsMove, play, *]

theorem Game.play_comm {g : Game m n} {p c d} : g.play (g.play p c) d = g.play (g.play p d) c := by
  funext e; simp only [play]; split <;> split <;> rfl

theorem play_road {steps} {p : Position m n} {c d} : (roadGame steps m n).play p c d ↔ d = c ∨ p d := by
  by_cases d = c <;> simp [Game.play, *]

theorem Adjacent.symm {steps} {a b : Cell m n} : Adjacent steps a b → Adjacent steps b a :=
  fun ⟨s, hs, either⟩ => ⟨s, hs, either.symm⟩

/-- The cell in that row and column, wrapped round the board of `a`. -/
def wrap (a : Cell m n) (row column : Nat) : Cell m n :=
  (⟨Nat.mod row m, Nat.mod_lt _ a.1.pos⟩, ⟨Nat.mod column n, Nat.mod_lt _ a.2.pos⟩)

/-- The cells adjacent to `a`, and near the sides perhaps others. -/
def around (steps : List (Int × Int)) (a : Cell m n) : List (Cell m n) :=
  steps.flatMap fun s =>
    [wrap a (Int.toNat (a.1.val + s.1)) (Int.toNat (a.2.val + s.2)),
     wrap a (Int.toNat (a.1.val - s.1)) (Int.toNat (a.2.val - s.2))]

theorem mem_around {steps} {a b : Cell m n} (h : Adjacent steps a b) : b ∈ around steps a := by
  have hit {r c} (hr : r = b.1.val) (hc : c = b.2.val) : b = wrap a r c := by
    subst hr hc
    exact Prod.ext (Fin.ext (Nat.mod_eq_of_lt b.1.2).symm) (Fin.ext (Nat.mod_eq_of_lt b.2.2).symm)
  obtain ⟨s, hs, h⟩ := h
  refine List.mem_flatMap.2 ⟨s, hs, ?_⟩
  simp only [List.mem_cons, List.not_mem_nil, or_false]
  exact h.imp (fun _ => hit (by omega) (by omega)) (fun _ => hit (by omega) (by omega))

namespace Joined
variable {steps : List (Int × Int)} {p q : Position m n} {a b c : Cell m n}

theorem first (h : Joined steps p a b) : p a := by induction h <;> assumption

theorem last (h : Joined steps p a b) : p b := by cases h <;> assumption

theorem trans (h : Joined steps p a b) (k : Joined steps p b c) : Joined steps p a c := by
  induction k with
  | single _ => exact h
  | extend _ step token ih => exact ih.extend step token

theorem symm (h : Joined steps p a b) : Joined steps p b a := by
  induction h with
  | single token => exact single token
  | extend h step token ih => exact ((single token).extend step.symm h.last).trans ih

theorem mono (more : ∀ c, p c → q c) (h : Joined steps p a b) : Joined steps q a b := by
  induction h with
  | single token => exact single (more _ token)
  | extend _ step token ih => exact ih.extend step (more _ token)

end Joined
end Penult
