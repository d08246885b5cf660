module
public import Penult.Encoding.Classes
public import Penult.Encoding.Grid

/-!
Positions of a game of roads. Near and far have their true meanings. Each token that is reached and has no reason of its
own points along an edge of Kruskal's forest to a token that is nearer to a reason.
-/
@[expose] public section
namespace Penult.Roads
open Sat
variable {m n : Nat} (steps : List (Int × Int)) (layer : Layer)

def nearCell (s : Side) (c : Cell m n) : Literal (Atom m n) := if s.has c then .top else .atom (.reach (.near s) c)

def reasons (c : Cell m n) : List (Literal (Atom m n)) :=
  match layer with
  | .near s => if s.has c then [.top] else []
  | .far s => if s.has c then [.top] else (neighbours steps c).map (nearCell s)
  | .border => if onRim c then [.top] else []

def cell (c : Cell m n) : Literal (Atom m n) := if .top ∈ reasons steps layer c then .top else .atom (.reach layer c)

def reached (c : Cell m n) : Literal (Atom m n) := allOf [token c, cell steps layer c]

def pointer (c d : Cell m n) : Literal (Atom m n) :=
  if cell steps layer c = .top then -.top else .atom (.points layer c d)

def rank (a b : Cell m n) : Nat := min (index a) (index b) * (m * n) + max (index a) (index b)

/-- The paths from `c` to `d` through one or two other cells that use only later edges. -/
def detours (c d : Cell m n) : List (List (Cell m n)) :=
  let onward (a) := (neighbours steps a).filter (rank c d < rank a ·)
  let ends := onward d
  let short := (onward c).filter (· ∈ ends)
  short.map ([·]) ++ (onward c).flatMap fun first =>
    ((onward first).filter fun second => second ∈ ends ∧ first ∉ short ∧ second ∉ short).map ([first, ·])

def pointers (c : Cell m n) : Formula (Atom m n) :=
  let next := neighbours steps c
  implies [reached steps layer c] (reasons steps layer c ++ next.map (pointer steps layer c)) ++
  next.flatMap fun d =>
    implies [pointer steps layer c d] [reached steps layer c] ++
    implies [pointer steps layer c d] [reached steps layer d] ++
    provided (index c < index d) (implies [pointer steps layer c d, pointer steps layer d c] []) ++
    (detours steps c d).flatMap fun detour => implies (pointer steps layer c d :: detour.map token) []

def reach (pointing : Bool) (m n : Nat) : Formula (Atom m n) :=
  (cells m n).flatMap (fun c => allGate [token c, cell steps layer c]) ++
  (cells m n).flatMap fun c => provided (cell steps layer c ≠ .top) <|
    defineOr (cell steps layer c) (reasons steps layer c ++ (neighbours steps c).map (reached steps layer)) ++
    provided pointing (pointers steps layer c)

/-- Only penults speak of far. -/
def layers (kind : Class) : List Layer := Side.all.map .near ++ if kind = .penult then Side.all.map .far else []

/-- For each direction, that the cell has this content and is near both sides. -/
def between (content : Literal (Atom m n)) (c : Cell m n) : List (List (Literal (Atom m n))) :=
  [Side.top, .left].map fun s => [content, cell steps (.near s) c, cell steps (.near s.opposite) c]

/-- The ways in which a road through the cell can lack just as many tokens as the class demands. -/
def tight (kind : Class) (c : Cell m n) : List (List (Literal (Atom m n))) :=
  if kind = .penult then Side.all.map fun s => [cell steps (.near s) c, cell steps (.far s.opposite) c]
  else between steps (if kind.gap = 1 then -token c else token c) c

def someOf (premises : List (Literal (Atom m n))) (ways : List (List (Literal (Atom m n)))) : Formula (Atom m n) :=
  ways.flatMap allGate ++ implies premises (ways.map allOf)

def clauses (kind : Class) (nearPointers : Bool) (m n : Nat) : Formula (Atom m n) :=
  (layers kind).flatMap (fun layer => reach steps layer (nearPointers || layer matches .far _) m n) ++
  (cells m n).flatMap (fun c =>
    provided (0 < kind.gap) ((between steps (if kind.gap = 1 then token c else .top) c).flatMap (implies · [])) ++
    provided (kind = .penult)
      (Side.all.flatMap fun s => implies [reached steps (.near s) c, cell steps (.far s.opposite) c] []) ++
    provided kind.EachTight (someOf [-token c] (tight steps kind c))) ++
  provided kind.SomeTight (someOf [] ((cells m n).flatMap (tight steps kind)))

/-- A chain that reaches a token of the set began in the set, or entered it from a token outside. -/
def cut (kind : Class) (set : List (Cell m n)) : Formula (Atom m n) :=
  (layers kind).flatMap fun layer =>
    let ways := set.flatMap fun c =>
      reasons steps layer c ++ ((neighbours steps c).filter (· ∉ set)).map (reached steps layer)
    anyGate ways ++ set.flatMap fun c => implies [reached steps layer c] [anyOf ways]

/-- Which sides the central tokens are joined to. -/
def word (σ : Cell m n → Cell m n) (sides : List Side) : List (Literal (Atom m n)) :=
  ((fromCentre m n).take 16).flatMap fun c => sides.map fun s => -reached steps (.near s) (σ c)

/-! ## Soundness -/

def Reason (p : Position m n) : Layer → Cell m n → Prop
  | .near s, c => s.has c
  | .far s, c => s.has c ∨ ∃ d, Adjacent steps c d ∧ Near steps p s d
  | .border, c => onRim c

abbrev Pointer (p : Position m n) := Points (Kept (Link steps p) rank) fun c => p c ∧ Reason steps p layer c

def meaning (p : Position m n) : Atom m n → Prop
  | .token c => p c
  | .reach layer c => Reach steps p (Reason steps p layer) c
  | .points layer c d => Pointer steps layer p c d
  | _ => False

variable {steps layer} {s : Side} {p : Position m n} {c d : Cell m n}

@[simp] theorem meaning_token : meaning steps p (.token c) = p c := rfl

theorem holds_nearCell : (nearCell s c).Holds (meaning steps p) ↔ Near steps p s c := by
  unfold nearCell; split
  · exact iff_of_true trivial (.source ‹_›)
  · rfl

theorem holds_reasons : (∃ l ∈ reasons steps layer c, l.Holds (meaning steps p)) ↔ Reason steps p layer c := by
  unfold reasons
  cases layer <;> simp only [Reason] <;> split <;> (try simp only [exists_map, mem_neighbours, holds_nearCell]) <;> simp [*]

@[simp] theorem holds_cell : (cell steps layer c).Holds (meaning steps p) ↔ Reach steps p (Reason steps p layer) c := by
  unfold cell; split
  · exact iff_of_true trivial (.source (holds_reasons.1 ⟨.top, ‹_›, trivial⟩))
  · rfl

@[simp] theorem holds_reached :
    (reached steps layer c).Holds (meaning steps p) ↔ p c ∧ Reach steps p (Reason steps p layer) c := by
  simp [reached]

@[simp] theorem holds_pointer : (pointer steps layer c d).Holds (meaning steps p) ↔
    cell steps layer c ≠ .top ∧ Pointer steps layer p c d := by
  unfold pointer; split <;> simp [meaning, *]

theorem rank_comm (a b : Cell m n) : rank a b = rank b a := by simp only [rank, Nat.min_comm, Nat.max_comm]

theorem rank_le (a b : Cell m n) : rank a b ≤ m * n * (m * n) + m * n := by
  have small (c : Cell m n) : index c ≤ m * n := by
    have := Nat.mul_le_mul_right n (Nat.succ_le_of_lt c.1.2)
    rw [Nat.succ_mul] at this
    unfold index; omega
  exact Nat.add_le_add (Nat.mul_le_mul_right _ (Nat.le_trans (Nat.min_le_left ..) (small a)))
    (Nat.max_le.2 ⟨small a, small b⟩)

theorem no_detour {detour} (kept : Kept (Link steps p) rank d c) (h : detour ∈ detours steps c d) :
    ¬ ∀ via ∈ detour, p via := by
  intro tokens
  obtain ⟨⟨pd, pc, _⟩, none⟩ := kept
  simp only [detours, List.mem_append, List.mem_map, List.mem_flatMap, List.mem_filter, mem_neighbours,
    decide_eq_true_eq, rank_comm c d] at h
  obtain ⟨a, ⟨ca, da⟩, rfl⟩ | ⟨a, ca, b, ⟨ab, db, _⟩, rfl⟩ := h
  · have pa := tokens a (by simp)
    exact none (.step (.step (.source rfl) ⟨⟨pd, pa, da.1⟩, da.2⟩) ⟨⟨pa, pc, ca.1.symm⟩, rank_comm c a ▸ ca.2⟩)
  · have pa := tokens a (by simp)
    have pb := tokens b (by simp)
    exact none (.step (.step (.step (.source rfl) ⟨⟨pd, pb, db.1⟩, db.2⟩)
      ⟨⟨pb, pa, ab.1.symm⟩, rank_comm a b ▸ ab.2⟩) ⟨⟨pa, pc, ca.1.symm⟩, rank_comm c a ▸ ca.2⟩)

theorem models_reach {pointing} : Models (meaning steps p) (reach steps layer pointing m n) := by
  have ends {c d} (h : Pointer steps layer p c d) :=
    have toD := h.chain.map id (fun _ _ kept => kept.1) fun _ => id
    And.intro (linked_iff.1 (toD.step h.1.1)) (linked_iff.1 toD)
  simp only [reach, pointers, models_append, models_flatMap, models_allGate, models_provided, models_defineOr, models_implies,
    exists_append, exists_map, holds_reasons, List.forall_mem_cons, List.forall_mem_map, mem_neighbours, holds_cell,
    holds_reached, holds_pointer, exists_cons]
  refine ⟨fun _ _ => trivial, fun c _ open_ => ⟨?_, fun _ => ⟨fun h => ?_, fun d _ => ⟨⟨⟨?_, ?_⟩, ?_⟩, ?_⟩⟩⟩⟩
  · exact chain_iff.trans (or_congr_right (exists_congr fun d =>
      ⟨fun h => ⟨h.2.2.symm, h.2.1, h.1⟩, fun h => ⟨h.2.2, h.2.1, h.1.symm⟩⟩))
  · exact (chain_iff.1 ((linked_iff.2 h.1).kept rank_le).pointers).imp (·.2)
      fun ⟨d, _, points⟩ => ⟨d, points.1.1.2.2.symm, open_, points⟩
  · exact fun h => .inl (ends h.1.2).1
  · exact fun h => .inl (ends h.1.2).2
  · exact fun _ h => (h.1.2.asymm h.2.1.2).elim
  · exact fun _ mem h => (no_detour h.1.2.1 mem h.2).elim

theorem holds_between {content} : (∃ way ∈ between steps content c, ∀ l ∈ way, l.Holds (meaning steps p)) ↔
    content.Holds (meaning steps p) ∧ ∃ s, Near steps p s c ∧ Near steps p s.opposite c := by
  simp only [between, exists_map, List.forall_mem_cons (p := Literal.Holds _), holds_cell]
  refine ⟨fun ⟨s, _, h⟩ => ⟨h.1, s, h.2.1, h.2.2.1⟩, fun ⟨h, s, one, other⟩ => ?_⟩
  by_cases first : s ∈ [Side.top, .left]
  · exact ⟨s, first, h, one, other, nofun⟩
  · exact ⟨s.opposite, by revert first; cases s <;> decide, h, other, s.opposite_opposite.symm ▸ one, nofun⟩

theorem models_clauses {kind : Class} {nearPointers} (roads : HasRoads steps m n) (h : kind.Holds (roadGame steps m n) p) :
    Models (meaning steps p) (clauses steps kind nearPointers m n) := by
  have wins {c} (live : (roadGame steps m n).Live p) (move : ¬ p c)
      (h : (roadGame steps m n).Ended ((roadGame steps m n).play p c)) :
      ∃ way ∈ between steps (-token c) c, ∀ l ∈ way, l.Holds (meaning steps p) :=
    holds_between.2 ⟨move, (ended_play.1 h).resolve_left live⟩
  simp only [clauses, someOf, models_append, models_flatMap, models_provided, models_reach, models_allGate,
    models_implies, exists_map, exists_flatMap, holds_allOf, implies_true, true_and]
  refine ⟨fun c _ => ⟨⟨fun gap way mem all => ?_, ?_⟩, ?_⟩, ?_⟩
  · obtain ⟨content, s, one, other⟩ := holds_between.1 ⟨way, mem, all⟩
    refine False.elim (Classical.byCases (fun penult : kind = .penult => ?_) fun other_ => ?_)
    · subst penult; exact calm_of_penult h s c one other
    · rw [if_pos (by revert gap other_; cases kind <;> decide)] at content
      exact h.live gap (ended_iff.2 ⟨s, c, content, one, other⟩)
  · rintro rfl s - all
    simp only [List.forall_mem_cons, holds_reached, holds_cell] at all
    exact ((calm_of_penult h).not_far all.1.1 all.1.2 all.2.1).elim
  · rintro (rfl | rfl) empty <;> have empty : ¬ p c := empty _ (List.mem_singleton_self _)
    · obtain ⟨s, near, far⟩ := tight_of_penult roads h empty
      exact exists_map.2 ⟨s, s.mem_all, by simp only [List.forall_mem_cons, holds_cell]; exact ⟨near, far, nofun⟩⟩
    · exact wins h.1 empty (h.2 c empty)
  · rintro (rfl | rfl) -
    · exact h.2.imp fun c ends => ⟨mem_cells c, wins (h.live (by decide)) ends.1 (roads.ended ends.2)⟩
    · obtain ⟨s, c, full, both⟩ := ended_iff.1 (roads.ended h)
      exact ⟨c, mem_cells c, holds_between.2 ⟨full, s, both⟩⟩

theorem models_cut {kind set} : Models (meaning steps p) (cut steps kind set) := by
  simp only [cut, models_flatMap, models_append, models_anyGate, models_implies,
    List.forall_mem_cons (p := Literal.Holds _),
    exists_cons, holds_anyOf, exists_flatMap, exists_append, exists_map, holds_reasons, holds_reached, true_and]
  intro layer _ c inside h
  obtain ⟨c, inside, way⟩ := h.1.2.enters (Inside := (· ∈ set)) inside
  exact .inl ⟨c, inside, way.imp_right fun ⟨d, outside, chain, edge⟩ =>
    ⟨d, List.mem_filter.2 ⟨mem_neighbours.2 edge.2.symm, decide_eq_true outside⟩, edge.1, chain⟩⟩

theorem word_image {σ} (keeps : KeepsRoads steps σ) :
    (word steps σ (Side.all.map (turn σ))).map (·.Holds (meaning steps p)) =
    (word steps id Side.all).map (·.Holds (meaning steps (p ∘ σ))) := by
  have near (s c) : Reach steps (p ∘ σ) (Reason steps (p ∘ σ) (.near s)) c ↔
      Reach steps p (Reason steps p (.near (turn σ s))) (σ c) :=
    near_image keeps (keeps.2.2 s s.mem_all · |>.1)
  simp only [word, List.map_flatMap, List.map_map, Function.comp_def (g := turn σ)]
  simp only [Function.comp_def (f := Literal.Holds _), holds_neg, holds_reached, near]; rfl

end Penult.Roads
