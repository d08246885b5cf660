module
public import Penult.Quotas
public import Penult.Roads.Near

/-! Permutations of the cells that keep a game. Candidates are listed without proof, and each is tested. -/
@[expose] public section
namespace Penult
variable {m n : Nat} {σ : Cell m n → Cell m n}

theorem nodup_cells : (cells m n).Nodup := by
  simp only [cells, List.Nodup, List.pairwise_flatMap, List.pairwise_map]
  exact ⟨fun _ _ => (List.nodup_finRange n).imp (by simp), (List.nodup_finRange m).imp (by grind)⟩

abbrev Permutes (σ : Cell m n → Cell m n) : Prop := ((cells m n).map σ).Perm (cells m n)

theorem Permutes.inj (h : Permutes σ) {a b} : σ a = σ b ↔ a = b := by
  refine ⟨fun same => Classical.byContradiction fun differ => ?_, congrArg σ⟩
  obtain ⟨before, after, split⟩ := List.append_of_mem (mem_cells a)
  have distinct := h.nodup_iff.2 nodup_cells
  have other := mem_cells b
  simp only [split, List.map_append, List.map_cons, List.nodup_append, List.nodup_cons, List.mem_append, List.mem_cons]
    at distinct other
  obtain mem | rfl | mem := other
  · exact distinct.2.2 _ (List.mem_map_of_mem mem) _ (.inl rfl) same.symm
  · exact differ rfl
  · exact distinct.2.1.1 (same ▸ List.mem_map_of_mem mem)

theorem Permutes.some (h : Permutes σ) {P : Cell m n → Prop} : (∃ c, P (σ c)) ↔ ∃ c, P c :=
  ⟨fun ⟨_, some⟩ => ⟨_, some⟩, fun ⟨c, some⟩ =>
    have ⟨d, _, same⟩ := List.mem_map.1 (h.mem_iff.2 (mem_cells c))
    ⟨d, same.symm ▸ some⟩⟩

theorem Permutes.all (h : Permutes σ) {P : Cell m n → Prop} : (∀ c, P (σ c)) ↔ ∀ c, P c :=
  ⟨fun all c => ((h.some (P := (· = c))).2 ⟨c, rfl⟩).elim fun d same => same ▸ all d, fun all _ => all _⟩

theorem Permutes.count (h : Permutes σ) (P : Cell m n → Bool) : (cells m n).countP (P ∘ σ) = (cells m n).countP P :=
  List.countP_map.symm.trans (h.countP_eq P)

open Classical in
theorem Permutes.tokens (h : Permutes σ) {g : Game m n} {p} : g.tokens (p ∘ σ) = g.tokens p := h.count (p ·)

structure Game.Symmetry (g : Game m n) (σ : Cell m n → Cell m n) : Prop where
  permutes : Permutes σ
  ended : ∀ p, g.Ended (p ∘ σ) ↔ g.Ended p

theorem Game.symmetry_id (g : Game m n) : g.Symmetry id := ⟨by simp [Permutes], fun _ => .rfl⟩

namespace Game.Symmetry
variable {g : Game m n} {p : Position m n} (h : g.Symmetry σ)
include h

theorem play {c} : g.play (p ∘ σ) c = g.play p (σ c) ∘ σ := by
  funext d; simp only [Game.play, Function.comp, h.permutes.inj]

theorem terminal : g.Terminal (p ∘ σ) ↔ g.Terminal p :=
  or_congr (h.ended p) (not_congr (h.permutes.some (P := g.IsMove p)))

end Game.Symmetry

/-! ## The test -/

/-- The side that `σ` takes `s` to, if there is one. -/
def turn (σ : Cell m n → Cell m n) (s : Side) : Side := (Side.all.find? fun t => ∀ c, t.has (σ c) = s.has c).getD s

/-- A rotation or reflection is undone by doing it three more times. -/
def KeepsRoads (steps : List (Int × Int)) (σ : Cell m n → Cell m n) : Prop :=
  (∀ c, σ (σ (σ (σ c))) = c) ∧ (∀ a, ∀ b ∈ neighbours steps a, σ b ∈ neighbours steps (σ a)) ∧
  ∀ s ∈ Side.all, let t := turn σ s; ∀ c, t.has (σ c) = s.has c ∧ t.opposite.has (σ c) = s.opposite.has c

instance {steps} : Decidable (KeepsRoads steps σ) := by unfold KeepsRoads; infer_instance

section
variable {steps : List (Int × Int)} {p : Position m n} {s t : Side} {a b c : Cell m n}

theorem KeepsRoads.permutes (keeps : KeepsRoads steps σ) : Permutes σ :=
  (List.perm_ext_iff_of_nodup
    (List.pairwise_map.2 (nodup_cells.imp fun {a _} => mt fun same => by rw [← keeps.1 a, same, keeps.1])) nodup_cells).2
    fun c => iff_of_true (List.mem_map.2 ⟨_, mem_cells _, keeps.1 c⟩) (mem_cells c)

theorem KeepsRoads.adjacent (keeps : KeepsRoads steps σ) (h : Adjacent steps a b) : Adjacent steps (σ a) (σ b) :=
  mem_neighbours.1 (keeps.2.1 a b (mem_neighbours.2 h))

theorem near_image (keeps : KeepsRoads steps σ) (sides : ∀ c, t.has (σ c) = s.has c) :
    Near steps (p ∘ σ) s c ↔ Near steps p t (σ c) := by
  refine ⟨Chain.map σ (fun _ _ edge => ⟨edge.1, keeps.adjacent edge.2⟩) fun a side => (sides a).trans side, fun h => ?_⟩
  rw [← keeps.1 c]
  refine h.map (fun a => σ (σ (σ a))) (fun a _ edge => ⟨?_, keeps.adjacent (keeps.adjacent (keeps.adjacent edge.2))⟩)
    fun a side => ?_
  · simpa only [Function.comp, keeps.1 a] using edge.1
  · rwa [← sides, keeps.1 a]

theorem far_image (keeps : KeepsRoads steps σ) (sides : ∀ c, t.has (σ c) = s.has c) :
    Far steps (p ∘ σ) s c → Far steps p t (σ c) :=
  Chain.map σ (fun _ _ edge => ⟨edge.1, keeps.adjacent edge.2⟩) fun a =>
    .imp (sides a).trans fun ⟨d, step, near⟩ => ⟨σ d, keeps.adjacent step, (near_image keeps sides).1 near⟩

end

/-- A game as data. -/
inductive Rules (m n : Nat) where
  | roads (steps : List (Int × Int))
  | quotas (puts : Bool) (quotas : List (Quota m n))

def Rules.game : Rules m n → Game m n
  | .roads steps => roadGame steps m n
  | .quotas puts all => quotaGame puts all

instance : (r : Rules m n) → r.game.Computable
  | .roads steps => inferInstanceAs (roadGame steps m n).Computable
  | .quotas puts all => inferInstanceAs (quotaGame puts all).Computable

def Rules.keptBy (σ : Cell m n → Cell m n) : Rules m n → Bool
  | .roads steps => KeepsRoads steps σ
  | .quotas _ all => ((cells m n).map σ).isPerm (cells m n) && Quota.same (all.map (·.image σ)) all

theorem Rules.symmetry {r : Rules m n} (h : r.keptBy σ) : r.game.Symmetry σ := by
  cases r with
  | roads steps =>
    have keeps := of_decide_eq_true h
    have ended (p) (ended : (roadGame steps m n).Ended (p ∘ σ)) : (roadGame steps m n).Ended p := by
      obtain ⟨s, c, token, one, other⟩ := ended_iff.1 ended
      have sides := keeps.2.2 s s.mem_all
      exact ended_iff.2 ⟨turn σ s, σ c, token, (near_image keeps (sides · |>.1)).1 one, (near_image keeps (sides · |>.2)).1 other⟩
    refine ⟨keeps.permutes, fun p => ⟨ended p, fun h => ended _ (ended _ (ended _ ?_))⟩⟩
    rwa [show (((p ∘ σ) ∘ σ) ∘ σ) ∘ σ = p from funext fun c => congrArg p (keeps.1 c)]
  | quotas puts all =>
    obtain ⟨permutes, same⟩ := Bool.and_eq_true_iff.1 h
    exact ⟨List.isPerm_iff.1 permutes, fun p => Quota.ended_image.symm.trans (by rw [Quota.game_eq same]; rfl)⟩

/-! ## The candidates -/

/-- The rotations and reflections, without the identity. -/
def motions (m n : Nat) : List (Cell m n → Cell m n) :=
  let transposed (σ : Cell m n → Cell m n) (c : Cell m n) := σ (wrap c c.2 c.1)
  [leftRight, topBottom, halfTurn] ++ if m = n then [id, leftRight, halfTurn, topBottom].map transposed else []

/-- The permutation that a numeral lists, as for `cellsIn`. -/
def permutation (m n packed : Nat) : Array (Cell m n) := (cellsIn m n packed).toArray

def imageIn (images : Array (Cell m n)) (c : Cell m n) : Cell m n := strictly (index c) (images.getD · c)

end Penult
