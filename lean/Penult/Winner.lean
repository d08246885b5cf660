module
public import Penult.Symmetry

/-!
Who wins, from a table of positions. Let every move from a position of the table leave play open, and have a reply that
ends play or returns to the table, up to a symmetry. Then the table holds only P-positions.
-/
@[expose] public section
namespace Penult
variable {m n : Nat} {g : Game m n} {p : Position m n}

open Classical in
noncomputable def Game.room (g : Game m n) (p : Position m n) : Nat := (cells m n).countP fun c => g.IsMove p c

theorem Game.room_play {c} (move : g.IsMove p c) : g.room (g.play p c) < g.room p := by
  have fewer (P Q : Cell m n → Bool) (fewer : ∀ d, P d → Q d) (gone : ¬ P c) (was : Q c) :
      (cells m n).countP P < (cells m n).countP Q := by
    obtain ⟨before, after, split⟩ := List.append_of_mem (mem_cells c)
    have le (l) := List.countP_mono_left (l := l) fun d _ => fewer d
    simp only [split, List.countP_append, List.countP_cons, if_pos was, if_neg gone]
    exact Nat.add_lt_add_of_le_of_lt (le before) (Nat.lt_succ_of_le (le after))
  apply fewer <;> simp [isMove_play, move]

theorem Game.loses_succ {k} (enough : g.room p ≤ k) : g.Loses (k + 1) p ↔ g.Loses k p := by
  induction k generalizing p with
  | zero => exact iff_true_intro (.inr fun c move => by have := room_play move; omega)
  | succ k ih =>
    exact or_congr_right (forall_congr' fun c => imp_congr_right fun move =>
      not_congr (ih (by have := room_play move; omega)))

/-- The usual recursive definition. -/
theorem Game.pPosition_iff : g.PPosition p ↔ g.Terminal p ∨ ∀ c, g.IsMove p c → g.MoverWins (g.play p c) :=
  (loses_succ List.countP_le_length).symm

theorem Game.moverWins_of {c} (open_ : ¬ g.Terminal p) (move : g.IsMove p c) (lost : g.PPosition (g.play p c)) :
    g.MoverWins p :=
  fun h => (pPosition_iff.1 h).elim open_ (· c move lost)

theorem Game.Symmetry.loses {σ k} (h : g.Symmetry σ) : g.Loses k (p ∘ σ) ↔ g.Loses k p := by
  induction k generalizing p with
  | zero => rfl
  | succ k ih =>
    simp only [Loses, h.terminal, h.play, ih]
    exact or_congr_right (h.permutes.all (P := fun c => g.IsMove p c → ¬ g.Loses k (g.play p c)))

abbrev Game.Closed (g : Game m n) (Listed : Position m n → Prop) (p : Position m n) : Prop :=
  g.Terminal p ∨ ∀ c, g.IsMove p c → ¬ g.Terminal (g.play p c) ∧
    ((∃ d, g.IsMove (g.play p c) d ∧ Listed (g.play (g.play p c) d)) ∨ g.Ult (g.play p c))

theorem Game.pPosition_of_closed {Listed} (closed : ∀ p, Listed p → ∃ q σ, g.Symmetry σ ∧ p = q ∘ σ ∧ g.Closed Listed q)
    (listed : Listed p) : g.PPosition p := by
  induction e : g.room p using Nat.strongRecOn generalizing p with
  | _ k ih =>
    obtain ⟨q, σ, symmetry, rfl, answers⟩ := closed p listed
    have same : g.room (q ∘ σ) = g.room q := open Classical in symmetry.permutes.count (g.IsMove q ·)
    refine symmetry.loses.2 (pPosition_iff.2 (answers.imp_right fun answers c move => ?_))
    obtain ⟨open_, ⟨d, reply, listed⟩ | ⟨_, d, reply, terminal⟩⟩ := answers c move
    · exact moverWins_of open_ reply (ih _ (by have := room_play move; have := room_play reply; omega) listed rfl)
    · exact moverWins_of open_ reply (pPosition_iff.2 (.inl terminal))

/-- The position whose tokens are the bits of a number. The lowest bit is the top left cell. -/
abbrev ofKey (bits : Nat) : Position m n := fun c => bits.testBit (index c)

def key (p : Position m n) [DecidablePred p] : Nat := (cells m n).foldl (fun bits c => if p c then bits + 2 ^ index c else bits) 0

def Rules.checkTable (r : Rules m n) (candidates : List (Cell m n → Cell m n)) (table : List Nat)
    (start : Position m n) [DecidablePred start] : Bool :=
  let symmetries := id :: candidates.filter r.keptBy
  let images := buckets (·.1) (table.flatMap fun b => symmetries.map fun σ => (key fun c => ofKey b (σ c), b, σ))
  let listed (p : Position m n) [DecidablePred p] : Bool := strictly (key p) fun k =>
    (bucket images k).any fun (other, b, σ) => Nat.beq other k && ∀ c, p c ↔ ofKey b (σ c)
  (r.game.Terminal start ∨ listed start) ∧ ∀ b ∈ table, let p : Position m n := ofKey b
    r.game.Terminal p ∨ ∀ c, r.game.IsMove p c → ¬ r.game.Terminal (r.game.play p c) ∧
      ((∃ d, r.game.IsMove (r.game.play p c) d ∧ listed (r.game.play (r.game.play p c) d)) ∨
        r.game.Ult (r.game.play p c))

theorem Rules.pPosition_of_table (r : Rules m n) (candidates table) [DecidablePred p] (h : r.checkTable candidates table p) :
    r.game.PPosition p := by
  unfold checkTable at h
  extract_lets symmetries images isListed at h
  obtain ⟨start, closed⟩ := of_decide_eq_true h
  let Listed (p : Position m n) := ∃ b ∈ table, ∃ σ ∈ symmetries, p = ofKey b ∘ σ
  have listed (p : Position m n) [DecidablePred p] (h : isListed p) : Listed p := by
    simp only [isListed, strictly_eq, List.any_eq_true, Bool.and_eq_true, decide_eq_true_eq] at h
    obtain ⟨_, mem, _, same⟩ := h
    obtain ⟨b, hb, mem⟩ := List.mem_flatMap.1 (mem_of_bucket mem)
    obtain ⟨σ, hσ, rfl⟩ := List.mem_map.1 mem
    exact ⟨b, hb, σ, hσ, funext fun c => propext (same c)⟩
  refine start.elim (Game.pPosition_iff.2 <| .inl ·) fun start => Game.pPosition_of_closed ?_ (listed p start)
  intro p ⟨b, hb, σ, hσ, same⟩
  have symmetry : r.game.Symmetry σ :=
    (List.mem_cons.1 hσ).elim (· ▸ Game.symmetry_id _) fun mem => symmetry (List.mem_filter.1 mem).2
  refine ⟨_, σ, symmetry, same, (closed b hb).imp_right fun h c move => ?_⟩
  exact (h c move).imp_right (·.imp_left fun ⟨d, reply, h⟩ => ⟨d, reply, listed _ h⟩)

/-- A table too long for the kernel has one key to a line. -/
def readTable (text : String) : List Nat := (text.splitOn "\n").filterMap (·.trimAscii.toNat?)

end Penult
