module
public import Penult.Encoding.Classes
public import Penult.Encoding.Grid

/-! Positions of a game of winning sets. A counter for each set says how many cells it lacks. -/
@[expose] public section
namespace Penult.Sets
open Sat
variable {m n : Nat} (puts : Bool) (sets : List (List (Cell m n)))

def moves (set : List (Cell m n)) : List (Atom m n × Bool) := set.map fun c => (.token c, !puts)

def played (c : Cell m n) : Literal (Atom m n) := if puts then token c else -token c

def clauses (kind : Class) : Formula (Atom m n) :=
  let counter (set) := tally (kind.gap + 1) true (.ofList (moves puts set))
  let tight (c) := (sets.filter (c ∈ ·)).map fun set => -(counter set).reaches (kind.gap + 1)
  provided (∀ set ∈ sets, set.Nodup ∧ set ≠ []) <|
    provided (kind = .live) (sets.flatMap fun set => implies (set.map (played puts)) []) ++
    provided (kind.EachTight ∨ kind.SomeTight) (sets.flatMap fun set =>
      (counter set).clauses ++ implies [] [(counter set).reaches kind.gap]) ++
    provided kind.SomeTight (implies [] ((cells m n).flatMap tight)) ++
    provided kind.EachTight ((cells m n).flatMap fun c => implies [-played puts c] (tight c))

variable {puts sets} {p : Position m n} {v : Atom m n → Prop}

theorem ended_iff : (setGame puts sets).Ended p ↔ ∃ set ∈ sets, ∀ c ∈ set, ¬ (setGame puts sets).IsMove p c := by
  cases puts <;> simp [Game.IsMove]

theorem holds_played {c} (tokens : ∀ c, v (.token c) ↔ p c) :
    (played puts c).Holds v ↔ ¬ (setGame puts sets).IsMove p c := by
  cases puts <;> simp [played, Game.IsMove, tokens]

open Classical in
noncomputable def lacks (g : Game m n) (p : Position m n) (set : List (Cell m n)) : Nat := set.countP (g.IsMove p ·)

theorem lacks_play {g : Game m n} {c set} (move : g.IsMove p c) (distinct : set.Nodup) :
    lacks g p set = lacks g (g.play p c) set + if c ∈ set then 1 else 0 := by
  induction set with
  | nil => rfl
  | cons d set ih =>
    obtain ⟨fresh, distinct⟩ := List.nodup_cons.1 distinct
    have ih := ih distinct
    simp only [lacks, List.countP_cons, List.mem_cons] at ih ⊢
    by_cases same : c = d
    · subst same; simp [ih, fresh, move, Game.isMove_play]
    · by_cases open_ : g.IsMove p d <;> simp [ih, same, Ne.symm same, open_, Game.isMove_play, Nat.add_right_comm]

theorem terminal_iff (some : sets ≠ []) :
    (setGame puts sets).Terminal p ↔ ∃ set ∈ sets, lacks (setGame puts sets) p set = 0 := by
  simp only [lacks, List.countP_eq_zero, decide_eq_true_eq, ← ended_iff]
  exact or_iff_left_of_imp fun full => ended_iff.2 ⟨_, List.head_mem some, fun c _ move => full ⟨c, move⟩⟩

theorem models_clauses {kind : Class} (tokens : ∀ c, v (.token c) ↔ p c) (some : sets ≠ [])
    (h : kind.Holds (setGame puts sets) p) : Models v (clauses puts sets kind) := by
  have counted (set) : count v (moves puts set) = lacks (setGame puts sets) p set :=
    List.countP_map.trans (List.countP_congr (by cases puts <;> simp [Game.IsMove, tokens]))
  simp only [clauses, models_provided, models_append, models_flatMap, (counts_tally v ..).models, models_implies, exists_cons,
    exists_map, exists_flatMap, holds_neg, (counts_tally v ..).reaches, Nat.le_refl, Nat.le_add_right, Tree.leaves_ofList,
    counted, List.forall_mem_singleton, List.forall_mem_map,
    holds_played (sets := sets) tokens, Classical.not_not, true_and, List.mem_filter, decide_eq_true_eq]
  intro proper
  have terminal (q) := terminal_iff (puts := puts) (p := q) some
  generalize setGame puts sets = g at *
  have open_ {q} (live : g.Live q) {set} (mem : set ∈ sets) : 0 < lacks g q set :=
    Nat.pos_of_ne_zero fun zero => live ((terminal q).2 ⟨set, mem, zero⟩)
  have lacking (live : g.Live p) {set} (mem : set ∈ sets) : ∃ c ∈ set, g.IsMove p c := by
    simpa only [lacks, List.countP_pos_iff, decide_eq_true_eq] using open_ live mem
  have gap (set) (mem : set ∈ sets) : kind.gap ≤ lacks g p set := by
    cases kind with
    | penult =>
      obtain ⟨c, inside, move⟩ := lacking h.1 mem
      rw [lacks_play move (proper set mem).1, if_pos inside]
      exact Nat.succ_le_succ (open_ (h.2 c move).1 mem)
    | terminal | any => exact Nat.zero_le _
    | _ => exact open_ (h.live (by decide)) mem
  -- A move that ends play, or that a reply completes a set with, lies in a set that lacks no more than it must.
  have tight {c set} (move : g.IsMove p c) (mem : set ∈ sets) (less : lacks g (g.play p c) set < kind.gap) :
      ∃ set, (set ∈ sets ∧ c ∈ set) ∧ ¬ kind.gap + 1 ≤ lacks g p set := by
    have := gap set mem
    have before := lacks_play move (proper set mem).1
    split at before
    · exact ⟨set, ⟨mem, ‹_›⟩, by omega⟩
    · omega
  refine ⟨⟨⟨?_, fun _ set mem _ => .inl (gap set mem)⟩, ?_⟩, ?_⟩
  · rintro rfl set mem full
    exact (lacking h mem).elim fun c h => (full c h.1 h.2).elim
  · rintro (rfl | rfl) -
    · obtain ⟨c, move, ends⟩ := h.2
      obtain ⟨set, mem, zero⟩ := (terminal _).1 ends
      exact ⟨c, mem_cells c, tight move mem (zero ▸ Nat.one_pos)⟩
    · obtain ⟨set, mem, zero⟩ := (terminal p).1 h
      exact ⟨_, mem_cells _, set, ⟨mem, List.head_mem (proper set mem).2⟩, by omega⟩
  · rintro (rfl | rfl) c - move
    · obtain ⟨d, reply, ends⟩ := (h.2 c move).2
      obtain ⟨set, mem, zero⟩ := (terminal _).1 ends
      exact tight move mem (by rw [lacks_play reply (proper set mem).1, zero]; split <;> decide)
    · obtain ⟨set, mem, zero⟩ := (terminal _).1 (h.2 c move)
      exact tight move mem (zero ▸ Nat.one_pos)

end Penult.Sets
