module
public import Penult.Encoding.Classes
public import Penult.Encoding.Grid

/-! Positions of a game of winning sets or lines. A counter for each says how many cells it lacks. -/
@[expose] public section
namespace Penult.Sets
open Sat
variable {m n : Nat} (puts : Bool)

def played (c : Cell m n) : Literal (Atom m n) := (Input.is (.token c) puts).literal

abbrev IsSet (q : Quota m n) : Prop := q.need = q.cells.length

/-- A set counts its open cells, and a line its played ones, as those are few. -/
def counter (gap : Nat) (q : Quota m n) : Tally (Atom m n) :=
  tally (if IsSet q then gap + 1 else q.need) true (.ofList (q.cells.map fun c => .is (.token c) (if IsSet q then !puts else puts)))

def lacking (q : Quota m n) (counted : Tally (Atom m n)) (k : Nat) : Literal (Atom m n) :=
  if IsSet q ∨ k = 0 then counted.reaches k else -counted.reaches (q.need + 1 - k)

/-- `free` has the cells that are no holes. -/
def clauses (quotas : List (Quota m n)) (free : List (Cell m n)) (kind : Class) : Formula (Atom m n) :=
  let counters := quotas.map fun q => (q, counter puts kind.gap q)
  let tight (c) := (counters.filter (c ∈ ·.1.cells)).map fun (q, counted) => -lacking q counted (kind.gap + 1)
  provided (∀ q ∈ quotas, q.cells.Nodup ∧ 0 < q.need ∧ q.need ≤ q.cells.length) <|
    provided (kind ≠ .any) (counters.flatMap fun (q, counted) =>
      if kind = .live ∧ IsSet q then implies (q.cells.map (played puts)) []
      else counted.clauses ++ implies [] [lacking q counted kind.gap]) ++
    provided kind.SomeTight (implies [] ((cells m n).flatMap tight)) ++
    provided kind.EachTight (free.flatMap fun c => implies [-played puts c] (tight c))

variable {puts} {g : Game m n} {p : Position m n} {v : Atom m n → Prop} {q : Quota m n} {c : Cell m n}

theorem isMove_iff : g.IsMove p c ↔ ¬ (p c ↔ g.puts) := by cases h : g.puts <;> simp [Game.IsMove, h]

noncomputable def lacks (g : Game m n) (p : Position m n) (q : Quota m n) : Nat := q.need - q.played g.puts p

open Classical in
theorem played_eq : q.played g.puts p = q.cells.countP (¬ g.IsMove p ·) :=
  List.countP_congr (by simp only [decide_eq_true_eq, isMove_iff, not_not, implies_true])

open Classical in
theorem played_add_moves : q.played g.puts p + q.cells.countP (g.IsMove p ·) = q.cells.length := by
  rw [played_eq, List.length_eq_countP_add_countP (g.IsMove p ·), Nat.add_comm]; simp

theorem lacks_play (move : g.IsMove p c) (distinct : q.cells.Nodup) :
    lacks g (g.play p c) q = lacks g p q - if c ∈ q.cells then 1 else 0 := by
  classical
  suffices q.played g.puts (g.play p c) = q.played g.puts p + if c ∈ q.cells then 1 else 0 by unfold lacks; omega
  rw [played_eq, played_eq]
  generalize q.cells = set at distinct
  induction set with
  | nil => rfl
  | cons d set ih =>
    obtain ⟨fresh, distinct⟩ := List.nodup_cons.1 distinct
    simp only [List.countP_cons, ih distinct, List.mem_cons, decide_eq_true_eq]
    simp only [Game.isMove_play]
    grind

theorem holds_lacking {gap k} (tokens : ∀ c ∈ q.cells, v (.token c) ↔ p c) (small : k ≤ gap + 1) :
    (lacking q (counter g.puts gap q) k).Holds v ↔ k ≤ lacks g p q := by
  classical
  have counts : (counter g.puts gap q).Counts v _ _ := counts_tally ..
  have := played_add_moves (g := g) (p := p) (q := q)
  rw [Tree.leaves_ofList, count, List.countP_map] at counts
  unfold lacking lacks
  by_cases set : IsSet q
  · rw [if_pos set, if_pos set] at counts
    rw [if_pos (.inl set), counts.reaches small, List.countP_congr (q := (g.IsMove p ·))]
    · have : q.need = q.cells.length := set
      omega
    · intro c mem
      simp only [Function.comp, decide_eq_true_eq]
      rw [Input.Holds, tokens c mem, isMove_iff]
      cases g.puts <;> simp
  rw [if_neg set, if_neg set] at counts
  by_cases zero : k = 0
  · simp [Tally.reaches, zero]
  rw [if_neg (not_or.2 ⟨set, zero⟩), holds_neg, counts.reaches (by omega), List.countP_congr (q := (¬ g.IsMove p ·)), ← played_eq]
  · omega
  · intro c mem
    simp only [Function.comp, decide_eq_true_eq]
    rw [Input.Holds, tokens c mem, isMove_iff, Classical.not_not]

/-- Play is over, in the sense of the class, just when a quota is met. -/
abbrev Describes (quotas : List (Quota m n)) (kind : Class) (g : Game m n) (p : Position m n) : Prop :=
  (if kind.EndsWhenFull then g.Terminal p else g.Ended p) ↔ ∃ q ∈ quotas, lacks g p q = 0

theorem models_clauses {quotas free} {kind : Class} (tokens : ∀ c ∈ free, v (.token c) ↔ p c)
    (inside : ∀ q ∈ quotas, ∀ c ∈ q.cells, c ∈ free)
    (describes : ∀ p', (∀ c, g.IsMove p' c → g.IsMove p c) → Describes quotas kind g p')
    (h : kind.Holds g p) : Models v (clauses g.puts quotas free kind) := by
  classical
  refine models_provided.2 fun proper => ?_
  have now := describes p fun _ => id
  have next (c) := describes (g.play p c) fun _ move => (Game.isMove_play.1 move).2
  have later (c d) := describes (g.play (g.play p c) d) fun _ move => (Game.isMove_play.1 (Game.isMove_play.1 move).2).2
  have lacking {q k} (mem : q ∈ quotas) := holds_lacking (g := g) (gap := kind.gap) (k := k) fun c hc => tokens c (inside q mem c hc)
  have played {c} (mem : c ∈ free) : (played g.puts c).Holds v ↔ ¬ g.IsMove p c := by
    simp only [Sets.played, Input.holds_literal, Input.Holds, tokens c mem, isMove_iff, Classical.not_not]
  have step {p c q} (mem : q ∈ quotas) (move : g.IsMove p c) := lacks_play move (proper q mem).1
  have movable {q} (mem : q ∈ quotas) (lacks : 0 < lacks g p q) : ∃ c ∈ q.cells, g.IsMove p c := by
    have := played_add_moves (g := g) (p := p) (q := q)
    simpa only [decide_eq_true_eq] using
      List.countP_pos_iff.1 (show 0 < q.cells.countP (g.IsMove p ·) by have := proper q mem; unfold Sets.lacks at lacks; omega)
  have gap {q} (mem : q ∈ quotas) : kind.gap ≤ lacks g p q := by
    cases kind with
    | penult =>
      obtain ⟨c, hc, move⟩ := movable mem (Nat.pos_of_ne_zero fun zero => h.1 (now.2 ⟨q, mem, zero⟩))
      have := mt (fun zero => (next c).2 ⟨q, mem, zero⟩) (h.2 c move).1
      rw [step mem move, if_pos hc] at this
      exact show 2 ≤ _ by omega
    | terminal | any => exact Nat.zero_le _
    | live => exact Nat.pos_of_ne_zero fun zero => h (now.2 ⟨q, mem, zero⟩)
    | _ => exact Nat.pos_of_ne_zero fun zero => h.1 (now.2 ⟨q, mem, zero⟩)
  simp only [models_provided, models_append, models_flatMap, models_implies, exists_map, exists_flatMap, holds_neg,
    List.forall_mem_map, List.filter_map, List.mem_filter, Function.comp, decide_eq_true_eq]
  have tight {c q} (mem : q ∈ quotas) (hc : c ∈ q.cells) (le : lacks g p q ≤ kind.gap) :
      ∃ q, (q ∈ quotas ∧ c ∈ q.cells) ∧ ¬ (Sets.lacking q (counter g.puts kind.gap q) (kind.gap + 1)).Holds v :=
    ⟨q, ⟨mem, hc⟩, by rw [lacking mem (Nat.le_refl _)]; omega⟩
  -- A move that ends play, or that a reply completes a set with, lies in a set that lacks no more than it must.
  have closer {c q} (move : g.IsMove p c) (mem : q ∈ quotas) (less : lacks g (g.play p c) q < kind.gap) :=
    have before := gap mem
    have after := step mem move
    tight (c := c) mem (Classical.byContradiction fun outside => by rw [if_neg outside] at after; omega)
      (by split at after <;> omega)
  refine ⟨⟨fun _ q mem => ?_, ?_⟩, ?_⟩
  · split
    · obtain ⟨c, hc, move⟩ := movable mem (by have := gap mem; rwa [‹kind = _ ∧ _›.1] at this)
      exact models_implies.2 fun all => ((played (inside q mem c hc)).1 (all _ (List.mem_map_of_mem hc)) move).elim
    · exact models_append.2 ⟨(counts_tally ..).models,
        models_implies.2 fun _ => ⟨_, .head _, (lacking mem (Nat.le_succ _)).2 (gap mem)⟩⟩
  · rintro (rfl | rfl) -
    · obtain ⟨c, move, ends⟩ := h.2
      obtain ⟨q, mem, zero⟩ := (next c).1 ends
      exact ⟨c, mem_cells c, closer move mem (zero ▸ Nat.one_pos)⟩
    · obtain ⟨q, mem, zero⟩ := now.1 h
      have some : q.cells ≠ [] := List.ne_nil_of_length_pos (by have := proper q mem; omega)
      exact ⟨_, mem_cells _, tight mem (List.head_mem some) (by omega)⟩
  · rintro (rfl | rfl) c hc empty <;>
      have move : g.IsMove p c := Classical.not_not.1 (mt (played hc).2 (holds_neg.1 (empty _ (.head _))))
    · obtain ⟨d, reply, ends⟩ := (h.2 c move).2
      obtain ⟨q, mem, zero⟩ := (later c d).1 ends
      have after := step mem reply
      exact closer move mem (show lacks g (g.play p c) q < 2 by split at after <;> omega)
    · obtain ⟨q, mem, zero⟩ := (next c).1 (h.2 c move)
      exact closer move mem (zero ▸ Nat.one_pos)

/-- A game that cannot be won is over only when the board is full, so it has the one winning set of all cells. -/
def orFull (quotas : List (Quota m n)) (free : List (Cell m n)) (kind : Class) : List (Quota m n) :=
  if quotas.isEmpty ∧ kind.EndsWhenFull then [.whole free] else quotas

theorem describes_orFull {quotas free kind} (possible : ∀ q ∈ quotas, q.need ≤ q.cells.length)
    (moves : ∀ c, (quotaGame puts quotas).IsMove p c → c ∈ free) :
    Describes (orFull quotas free kind) kind (quotaGame puts quotas) p := by
  have ended : (quotaGame puts quotas).Ended p ↔ ∃ q ∈ quotas, lacks (quotaGame puts quotas) p q = 0 := by
    simp only [lacks, Nat.sub_eq_zero_iff_le]
  have full {set} : lacks (quotaGame puts quotas) p (.whole set) = 0 ↔ ∀ c ∈ set, ¬ (quotaGame puts quotas).IsMove p c := by
    simp only [lacks, Nat.sub_eq_zero_iff_le, Quota.met_whole, isMove_iff (g := quotaGame puts quotas), Classical.not_not]
  unfold Describes orFull
  by_cases ends : kind.EndsWhenFull
  case neg => rwa [if_neg ends, if_neg (ends ·.2)]
  rw [if_pos ends, Game.Terminal, ended]
  cases quotas with
  | nil => rw [if_pos ⟨rfl, ends⟩, exists_cons, full]; grind
  | cons q rest =>
    refine or_iff_left_of_imp fun none => ⟨q, .head _, ?_⟩
    have : q.cells.length - q.played puts p = 0 := (full (set := q.cells)).2 fun c _ move => none ⟨c, move⟩
    have := possible q (.head _)
    exact show q.need - q.played puts p = 0 by omega

end Penult.Sets
