module
public import Penult.Decide
public import Penult.Roads.Near

/-! Permutations of the cells that keep a game. Candidates are listed without proof, and each is tested. -/
@[expose] public section
namespace Penult
variable {m n : Nat} {σ : Cell m n → Cell m n}

/-- Every rotation, reflection and swap is undone by doing it three more times. -/
abbrev Permutes (σ : Cell m n → Cell m n) : Prop := ∀ c, σ (σ (σ (σ c))) = c

theorem Permutes.inj (h : Permutes σ) {a b} : σ a = σ b ↔ a = b := ⟨fun e => by rw [← h a, e, h b], congrArg σ⟩

theorem Permutes.all (h : Permutes σ) {P : Cell m n → Prop} : (∀ c, P (σ c)) ↔ ∀ c, P c :=
  ⟨fun all c => h c ▸ all _, fun all _ => all _⟩

theorem Permutes.some (h : Permutes σ) {P : Cell m n → Prop} : (∃ c, P (σ c)) ↔ ∃ c, P c :=
  ⟨fun ⟨_, some⟩ => ⟨_, some⟩, fun ⟨c, some⟩ => ⟨_, (h c).symm ▸ some⟩⟩

theorem Permutes.undo (h : Permutes σ) (p : Position m n) : (((p ∘ σ) ∘ σ) ∘ σ) ∘ σ = p :=
  funext fun c => congrArg p (h c)

theorem nodup_cells : (cells m n).Nodup := by
  simp only [cells, List.Nodup, List.pairwise_flatMap, List.pairwise_map]
  exact ⟨fun _ _ => (List.nodup_finRange n).imp (by simp), (List.nodup_finRange m).imp (by grind)⟩

theorem Permutes.perm (h : Permutes σ) : ((cells m n).map σ).Perm (cells m n) :=
  (List.perm_ext_iff_of_nodup (List.pairwise_map.2 (nodup_cells.imp (mt h.inj.1))) nodup_cells).2
    fun c => iff_of_true (List.mem_map.2 ⟨_, mem_cells _, h c⟩) (mem_cells c)

theorem Permutes.count (h : Permutes σ) (P : Cell m n → Bool) : (cells m n).countP (P ∘ σ) = (cells m n).countP P :=
  List.countP_map.symm.trans (h.perm.countP_eq P)

open Classical in
theorem Permutes.tokens (h : Permutes σ) {g : Game m n} {p} : g.tokens (p ∘ σ) = g.tokens p := h.count (p ·)

structure Game.Symmetry (g : Game m n) (σ : Cell m n → Cell m n) : Prop where
  permutes : Permutes σ
  ended : ∀ p, g.Ended (p ∘ σ) → g.Ended p

namespace Game.Symmetry
variable {g : Game m n} {p : Position m n} (h : g.Symmetry σ)
include h

theorem play {c} : g.play (p ∘ σ) c = g.play p (σ c) ∘ σ := by
  funext d; simp only [Game.play, Function.comp, h.permutes.inj]

theorem terminal : g.Terminal (p ∘ σ) ↔ g.Terminal p :=
  or_congr ⟨h.ended p, fun ended => h.ended _ (h.ended _ (h.ended _ ((h.permutes.undo p).symm ▸ ended)))⟩
    (not_congr (h.permutes.some (P := g.IsMove p)))

end Game.Symmetry

/-! ## The test -/

/-- The side that `σ` takes `s` to, if there is one. -/
def turn (σ : Cell m n → Cell m n) (s : Side) : Side := (Side.all.find? fun t => ∀ c, t.has (σ c) = s.has c).getD s

def KeepsRoads (steps : List (Int × Int)) (σ : Cell m n → Cell m n) : Prop :=
  (∀ a, ∀ b ∈ neighbours steps a, σ b ∈ neighbours steps (σ a)) ∧
  ∀ s ∈ Side.all, let t := turn σ s; ∀ c, t.has (σ c) = s.has c ∧ t.opposite.has (σ c) = s.opposite.has c

instance {steps} : Decidable (KeepsRoads steps σ) := by unfold KeepsRoads; infer_instance

theorem near_image {steps} {p : Position m n} {s t : Side} {c} (permutes : Permutes σ) (keeps : KeepsRoads steps σ)
    (sides : ∀ c, t.has (σ c) = s.has c) : Near steps (p ∘ σ) s c ↔ Near steps p t (σ c) := by
  have next {a b} (h : Adjacent steps a b) := mem_neighbours.1 (keeps.1 a b (mem_neighbours.2 h))
  refine ⟨Chain.map σ (fun _ _ edge => ⟨edge.1, next edge.2⟩) fun a side => (sides a).trans side, fun h => ?_⟩
  rw [← permutes c]
  refine h.map (fun a => σ (σ (σ a))) (fun a _ edge => ⟨?_, next (next (next edge.2))⟩) fun a side => ?_
  · simpa only [Function.comp, permutes a] using edge.1
  · rwa [← sides, permutes a]

def Rules.keptBy (r : Rules m n) (σ : Cell m n → Cell m n) : Bool :=
  Permutes σ && match r with
  | .roads steps => KeepsRoads steps σ
  | .sets _ all => all.all fun set =>
    let image := set.map σ
    all.any fun other => other.all image.contains && image.all other.contains

theorem Rules.symmetry {r : Rules m n} (h : r.keptBy σ) : r.game.Symmetry σ := by
  obtain ⟨permutes, keeps⟩ := Bool.and_eq_true_iff.1 h
  have permutes := of_decide_eq_true permutes
  refine ⟨permutes, fun p ended => ?_⟩
  cases r with
  | roads steps =>
    have keeps := of_decide_eq_true keeps
    obtain ⟨s, c, token, one, other⟩ := ended_iff.1 ended
    have sides := keeps.2 s s.mem_all
    exact ended_iff.2 ⟨turn σ s, σ c, token, (near_image permutes keeps (sides · |>.1)).1 one,
      (near_image permutes keeps (sides · |>.2)).1 other⟩
  | sets puts sets =>
    obtain ⟨set, mem, full⟩ := ended
    simp only [List.all_eq_true, List.any_eq_true, Bool.and_eq_true, List.contains_iff_mem, List.mem_map] at keeps
    obtain ⟨other, known, inside, _⟩ := keeps set mem
    exact ⟨other, known, fun c hc => (inside c hc).elim fun d h => h.2 ▸ full d h.1⟩

/-! ## The candidates -/

/-- The rotations and reflections, without the identity. -/
def motions (m n : Nat) : List (Cell m n → Cell m n) :=
  let transposed (σ : Cell m n → Cell m n) (c : Cell m n) := σ (wrap c c.2 c.1)
  [leftRight, topBottom, halfTurn] ++ if m = n then [id, leftRight, halfTurn, topBottom].map transposed else []

/-- Swaps of neighbouring rows or columns, and on a square board the swaps that keep both diagonals. -/
def lineSwaps (m n : Nat) : List (Cell m n → Cell m n) :=
  let swap (a b line : Nat) := if line = a then b else if line = b then a else line
  let moving (rows columns : Nat → Nat) (c : Cell m n) := wrap c (rows c.1) (columns c.2)
  (List.range (m - 1)).map (fun i => moving (swap i (i + 1)) id) ++
  (List.range (n - 1)).map (fun i => moving id (swap i (i + 1))) ++
  (List.range (if m = n then m / 2 else 0)).flatMap fun i =>
    let mirror := m - 1 - i
    let pair := swap i (i + 1) ∘ swap mirror (mirror - 1)
    moving (swap i mirror) (swap i mirror) :: if i + 1 < mirror - 1 then [moving pair pair] else []

end Penult
