module
public import Penult.Encoding.Grid

/-!
"Some allowed pattern has weight `most` or less": if one does, the formula has a model. Each token that is joined to the
rim links to a neighbour nearer the rim, and the others are loose.
-/
@[expose] public section
namespace Penult.Windows
open Sat
variable {m n : Nat}

def link (c d : Cell m n) : Literal (Atom m n) := .atom (.link c d)

def linksOutOf (c : Cell m n) (avoided : List (Cell m n)) : List (Literal (Atom m n)) :=
  ((neighbours takSteps c).filter (· ∉ avoided)).map (link c)

/-- `d` holds a token that is on the rim, or links to a cell other than `c`. -/
def support (c d : Cell m n) : List (Literal (Atom m n)) := if onRim d then [token d] else linksOutOf d [c]

/-- A chain from a cell of the set to the rim leaves the set. -/
def cut (set : List (Cell m n)) : Formula (Atom m n) :=
  provided (∀ c ∈ set, ¬ onRim c) <| set.flatMap fun c => (neighbours takSteps c).flatMap fun d =>
    implies [link c d] (set.flatMap (linksOutOf · set))

def patterns (m n : Nat) : Formula (Atom m n) :=
  let inner := (cells m n).filter (!onRim ·)
  inner.flatMap (fun c =>
    let next := neighbours takSteps c
    implies [.atom (.loose c)] [token c] ++ next.flatMap (fun d => implies [link c d] [token c]) ++
    implies [] (.atom (.loose c) :: next.flatMap (support c)) ++
    next.flatMap fun d => implies [link c d] (support c d)) ++
  inner.flatMap fun c => cut [c, wrap c c.1 (c.2 + 1), wrap c (c.1 + 1) c.2, wrap c (c.1 + 1) (c.2 + 1)]

/-- The unit of weight is the greatest common divisor. -/
def light (weights : List (List Nat)) (most : Nat) : Formula (Atom m n) :=
  let unit := max 1 (weights.flatten.foldl Nat.gcd 0)
  provided ((byBlocks m n).leaves.isPerm (cells m n)) <| weighsAtMost
    ((byBlocks m n).map fun c => (.is (.token c) true, weightAt weights c / unit)) (most / unit) (most / unit ≤ 400)

def formula (m n : Nat) (weights : List (List Nat)) (most : Nat) (symmetryBreaking : Bool)
    (cuts : List (List (Cell m n))) : Formula (Atom m n) :=
  let word (σ : Cell m n → Cell m n) := (fromCentre m n).map fun c => token (σ c)
  List.flatten [patterns m n, light weights most, (motions m n).flatMap fun σ =>
    provided (symmetryBreaking ∧ KeepsRoads takSteps σ ∧
        ∀ c, weightAt weights (σ c) = weightAt weights c) <|
      lexAtMost (-.top) (word id) (word σ),
    cuts.flatMap cut]

/-! ## Soundness -/

def meaning (p : Position m n) : Atom m n → Prop
  | .token c => p c
  | .link c d => Links p c d
  | .loose c => p c ∧ ¬ Linked p c
  | _ => False

variable {p : Position m n} {c d : Cell m n} {weights : List (List Nat)}

theorem holds_linksOutOf {avoided} (links : Links p c d) (outside : d ∉ avoided) :
    ∃ l ∈ linksOutOf c avoided, l.Holds (meaning p) :=
  exists_map.2 ⟨d, List.mem_filter.2 ⟨mem_neighbours.2 links.1.2.2.symm, decide_eq_true outside⟩, links⟩

theorem holds_support (linked : Linked p d) (away : ¬ Links p d c) : ∃ l ∈ support c d, l.Holds (meaning p) := by
  unfold support; split
  · exact exists_cons.2 (.inl (linked_iff.1 linked).1)
  · obtain ⟨e, links⟩ := exists_link linked ‹_›
    exact holds_linksOutOf links fun mem => away (List.mem_singleton.1 mem ▸ links)

theorem models_cut {set} : Models (meaning p) (cut set) := by
  simp only [cut, models_provided, models_flatMap, models_implies, List.forall_mem_singleton, exists_flatMap]
  intro inner c inside d _ (links : Links p c d)
  obtain ⟨e, inside, source | ⟨_, outside, _, links⟩⟩ :=
    (links.chain.step links.1).pointers.enters (Inside := (· ∈ set)) inside
  · exact (inner e inside source.2).elim
  · exact ⟨e, inside, holds_linksOutOf links outside⟩

theorem models_patterns (allowed : Allowed p) : Models (meaning p) (patterns m n) := by
  simp only [patterns, models_append, models_flatMap, models_cut, models_implies, List.forall_mem_singleton,
    exists_cons, exists_flatMap, List.mem_filter, Bool.not_eq_true', ← Bool.not_eq_true]
  have supported {c d} (links : Links p c d) := holds_support links.chain links.asymm
  refine ⟨fun c ⟨_, inner⟩ => ⟨⟨⟨(.inl ·.1), fun _ _ links => .inl links.1.2.1⟩, fun _ => ?_⟩,
    fun _ _ => supported⟩, by simp⟩
  by_cases token : p c
  · refine Classical.or_iff_not_imp_left.2 fun tied => ?_
    obtain ⟨d, links⟩ := exists_link (Classical.not_not.1 fun loose => tied ⟨token, loose⟩) inner
    exact ⟨d, mem_neighbours.2 links.1.2.2.symm, supported links⟩
  · obtain ⟨d, linked, step⟩ := allowed.linked inner token
    exact .inr ⟨d, mem_neighbours.2 step, holds_support linked (token ·.1.1)⟩

theorem models_light {most} (h : weight weights p ≤ most) : Models (meaning p) (light weights most) := by
  refine models_provided.2 fun same => models_weighsAtMost ((Nat.le_div_iff_mul_le (by omega)).2 (Nat.le_trans ?_ h))
  rw [load, Tree.leaves_map, List.map_map, ((List.isPerm_iff.1 same).map _).sum_nat, ← sum_mul]
  refine sum_le_sum _ fun c _ => ?_
  by_cases token : p c <;> simp [count, meaning, token, -List.getD_eq_getElem?_getD]
  exact Nat.div_mul_le_self ..

theorem heavy {most symmetryBreaking cuts} (refuted : ∀ v, ¬ Models v (formula m n weights most symmetryBreaking cuts))
    (allowed : Allowed p) : most < weight weights p := by
  refine Nat.lt_of_not_le fun light => ?_
  obtain ⟨p, ⟨allowed, light⟩, leader⟩ := exists_leader meaning ((fromCentre m n).map token)
    (Solution := fun p => Allowed p ∧ weight weights p ≤ most) ⟨allowed, light⟩
  refine refuted (meaning p) ?_
  simp only [formula, models_flatten, List.forall_mem_cons, models_flatMap, models_provided]
  refine ⟨models_patterns allowed, models_light light, ?_, fun _ _ => models_cut, nofun⟩
  intro σ _ ⟨_, keeps, same⟩
  refine leader (p ∘ σ) _ ⟨fun c empty => ?_, Nat.le_trans (Nat.le_of_eq ?_) light⟩ (by simp only [List.map_map]; rfl)
  · obtain ⟨s, near⟩ := allowed (σ c) empty
    -- Three more turns bring a side back to where it was.
    have sides (s : Side) := (keeps.2.2 s s.mem_all · |>.1)
    refine ⟨turn σ (turn σ (turn σ s)), (near_image keeps fun c => ?_).2 near⟩
    rw [← sides s, ← sides (turn σ s), ← sides (turn σ (turn σ s)), keeps.1 c]
  · classical
    refine Eq.trans ?_ (keeps.permutes.map fun c => if p c then weightAt weights c else 0).sum_nat
    simp only [List.map_map, Function.comp_def, same]; rfl

end Penult.Windows
