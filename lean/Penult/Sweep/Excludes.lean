module
public import Penult.Encoding.Question
public import Penult.Encoding.Sets
public import Penult.Sweep.Priced
public import Penult.Sweep.StripTall

/-! A range of tokens or of scores on one board is ruled out by a sweep: of roads along a strip, or of inequalities with prices. -/
@[expose] public section
namespace Penult.Question
open Sweep
variable {m n least most : Nat} {q : Question m n} {p : Position m n}

/-! ## Roads -/

section
variable {σ : Type} [DecidableEq σ] [Hashable σ] {a : Machine σ}

theorem InClass.holds (h : q.InClass p) (whole : ∀ c, q.hole c = false) : q.kind.Holds q.rules.game p :=
  blocked_eq (g := q.rules.game) (p := p) whole ▸ h

theorem excludes_of_strip {Wanted} (decides : a.Decides m Wanted) (check : a.checkTokens m n fun k => k < least ∨ most < k)
    (same : ∀ p, q.kind.Holds q.rules.game p → Wanted n p := by exact fun _ => id)
    (whole : ∀ c, q.hole c = false := by exact fun _ => rfl) : q.Excludes least most :=
  fun p inClass _ => decides.tokens _ _ check p (same p (inClass.holds whole))

theorem excludes_of_tall_strip {Wanted} (decides : a.DecidesTall n Wanted) (check : a.checkTokens n m fun k => k < least ∨ most < k)
    (same : ∀ p, q.kind.Holds q.rules.game p → Wanted m p := by exact fun _ => id)
    (whole : ∀ c, q.hole c = false := by exact fun _ => rfl) : q.Excludes least most :=
  fun p inClass _ => decides.tokens _ _ check p (same p (inClass.holds whole))

end

/-! ## A question as inequalities -/

def countAtMost (listed : List (Cell m n)) (k : Int) : Inequality m n := ⟨listed.map (·, 1), k⟩

def countAtLeast (listed : List (Cell m n)) (k : Int) : Inequality m n := ⟨scaled (-1) (listed.map (·, 1)), -k⟩

open Classical in
theorem holds_countAtMost {listed k} : (countAtMost listed k).Holds p ↔ listed.countP (p ·) ≤ k := by
  simp only [Inequality.Holds, countAtMost, valueOf_ones]

open Classical in
theorem holds_countAtLeast {listed k} : (countAtLeast listed k).Holds p ↔ k ≤ listed.countP (p ·) := by
  simp only [Inequality.Holds, countAtLeast, valueOf_scaled, valueOf_ones]; omega

/-- No set is complete. In a saturated position, each empty cell is also the last that some set lacks. -/
def classRows (quotas : List (Quota m n)) (kind : Class) (free : List (Cell m n)) : List (Choice m n) :=
  quotas.map (fun set => [countAtMost set.cells (set.need - 1)]) ++
  if kind = .saturated then
    free.map fun c => countAtLeast [c] 1 :: (quotas.filter (c ∈ ·.cells)).map fun set => countAtLeast set.cells (set.need - 1)
  else []

theorem meets_classRows {quotas kind} {hole : Cell m n → Bool} (plain : kind = .live ∨ kind = .saturated)
    (proper : ∀ set ∈ quotas, set.cells.Nodup ∧ ∀ c ∈ set.cells, ¬ hole c)
    (h : kind.Holds (quotaGame true quotas) ((quotaGame true quotas).blocked (hole ·) p)) :
    Meets (classRows quotas kind ((cells m n).filter (!hole ·))) p := by
  classical
  let g := quotaGame true quotas
  have played {set} (mem : set ∈ quotas) : set.played true (g.blocked (hole ·) p) = set.cells.countP (p ·) :=
    List.countP_congr fun c inside => by simp [Game.blocked, (proper set mem).2 c inside]
  have short {set} (mem : set ∈ quotas) : set.cells.countP (p ·) < set.need :=
    Nat.not_le.1 fun met => h.live (by obtain rfl | rfl := plain <;> decide) ⟨set, mem, played mem ▸ met⟩
  refine meets_append.2 ⟨List.forall_mem_map.2 fun set mem => ⟨_, .head _, holds_countAtMost.2 (by have := short mem; omega)⟩, ?_⟩
  split
  case isFalse => nofun
  subst kind
  refine List.forall_mem_map.2 fun c free => ?_
  by_cases token : p c
  · exact ⟨_, .head _, holds_countAtLeast.2 (by simp [token])⟩
  have move : g.IsMove (g.blocked (hole ·) p) c := by simpa [g, Game.IsMove, Game.blocked, token] using free
  obtain ⟨set, mem, met⟩ := h.2 c move
  have step : set.need - set.played true (g.play _ c) = set.need - set.played true _ - _ := Sets.lacks_play move (proper set mem).1
  have met : set.need ≤ set.played true (g.play (g.blocked (hole ·) p) c) := met
  have := short mem
  rw [played mem] at step
  split at step
  · exact ⟨_, .tail _ (List.mem_map_of_mem (List.mem_filter.2 ⟨mem, decide_eq_true ‹_›⟩)), holds_countAtLeast.2 (by omega)⟩
  · omega

/-- Inequalities that each position asked for meets. They say nothing of a class other than those of `classRows`. -/
def rows (q : Question m n) : List (Choice m n) := List.flatten [
  match q.rules with
  | .quotas true all =>
    if (q.kind = .live ∨ q.kind = .saturated) ∧ ∀ set ∈ all, set.cells.Nodup ∧ ∀ c ∈ set.cells, ¬ q.hole c then
      classRows all q.kind ((cells m n).filter (!q.hole ·))
    else []
  | _ => [],
  (q.holes ++ q.empty).map ([countAtMost [·] 0]),
  q.full.map ([countAtLeast [·] 1]),
  ((cells m n).filter fun c => q.first c ≠ c).flatMap fun c => [[⟨[(c, 1), (q.first c, -1)], 0⟩], [⟨[(c, -1), (q.first c, 1)], 0⟩]],
  q.choices]

theorem meets_rows (inClass : q.InClass p) (allowed : q.Allows p) : Meets q.rows p := by
  refine List.forall_mem_flatten.2 ?_
  simp only [List.forall_mem_cons]
  refine ⟨?_, List.forall_mem_map.2 fun c mem => ⟨_, .head _, holds_countAtMost.2 ?_⟩,
    List.forall_mem_map.2 fun c mem => ⟨_, .head _, holds_countAtLeast.2 ?_⟩, List.forall_mem_flatMap.2 fun c _ => ?_, allowed.meets, nofun⟩
  · split
    · rename_i rules
      rw [InClass, rules] at inClass
      split
      · exact meets_classRows (And.left ‹_›) (And.right ‹_›) inClass
      · nofun
    · nofun
  · simp [(List.mem_append.1 mem).elim (fun mem => allowed.vacant c (List.mem_filter.1 mem).2) (allowed.empty c)]
  · simp [allowed.full c mem]
  · by_cases p c <;> simp [Inequality.Holds, allowed.first, ‹_›]

/-! ## Prices -/

/-- A name for an inequality that does not depend on the order of its terms. -/
def keyOf (i : AtMost (Cell m n)) : Int × Int := ((i.1.map fun t => Int.ofNat ((index t.1 + 1) ^ 7) * t.2).sum, i.2)

/-- How to sweep, as a certificate has it. A poor choice here can make the sweep slow, but not wrong. -/
structure Reading where
  /-- The numbers of the cells, which count row by row. -/
  order : List Nat
  scale : Nat
  /-- By `keyOf`. Equal inequalities share their price. -/
  prices : List ((Int × Int) × Nat)
  width : Nat

/-- Whether the sweep shows that no position meets both the choices and the `limit`. -/
def Reading.refutes (r : Reading) (choices : List (Choice m n)) (limit : Inequality m n) : Bool :=
  let all := (cells m n).toArray
  let order := r.order.filterMap (all[·]?)
  let needed := (choices.filter (·.all fun i => i.room < i.range)).map (·.map fun i => (i.terms, i.most))
  let (prices, keys) := (Std.HashMap.ofList r.prices, (needed.filter (·.length = 1)).flatten.map keyOf)
  let price (i) := match prices[keyOf i]? with | none => 0 | some shared => shared / keys.count (keyOf i)
  (∀ c, order.countP (· = c) = 1) && Plan.exceeds ⟨order, r.scale, price, r.width⟩ needed limit.terms limit.most

theorem Reading.refutes_sound {r : Reading} {choices limit} (check : r.refutes choices limit) (meets : Meets choices p) :
    ¬ Inequality.Holds limit p := by
  classical
  obtain ⟨once, check⟩ := Bool.and_eq_true_iff.1 check
  have value (terms) : sumOn (p ·) terms = valueOf terms p := by simp only [sumOn, valueOf, decide_eq_true_eq]
  refine Int.not_le.2 (value _ ▸ Plan.exceeds_sound (p ·) ?_ check ?_)
  · exact fun c => of_decide_eq_true once c
  refine List.forall_mem_map.2 fun choice mem => ?_
  obtain ⟨i, mem, holds⟩ := meets choice (List.mem_filter.1 mem).1
  exact ⟨_, List.mem_map_of_mem mem, value _ ▸ holds⟩

/-- The sweep bounds the score if the question has a range of scores, and else the tokens: from below, or from above. -/
def swept (q : Question m n) (r : Reading) (fromBelow : Bool) (least most : Nat) : Bool :=
  let (enough, few) := (countAtLeast (cells m n) least, countAtMost (cells m n) most)
  match q.scores with
  | [[high], [low]] => r.refutes ([enough] :: [few] :: q.rows) (if fromBelow then low else high)
  | _ => r.refutes q.rows (if fromBelow then few else enough)

theorem excludes_of_swept (r : Reading) (fromBelow) (check : q.swept r fromBelow least most) : q.Excludes least most := by
  intro p inClass allowed
  refine Classical.byContradiction fun within => ?_
  have enough : (countAtLeast (cells m n) least).Holds p := holds_countAtLeast.2 (by unfold Game.tokens at within; omega)
  have few : (countAtMost (cells m n) most).Holds p := holds_countAtMost.2 (by unfold Game.tokens at within; omega)
  have rows := meets_rows inClass allowed
  have scores := allowed.scores
  simp only [swept] at check
  split at check
  · rename_i range
    rw [range] at scores
    refine Reading.refutes_sound (p := p) check
      (List.forall_mem_cons.2 ⟨⟨_, .head _, enough⟩, List.forall_mem_cons.2 ⟨⟨_, .head _, few⟩, rows⟩⟩) ?_
    split
    · simpa using scores _ (.tail _ (.head _))
    · simpa using scores _ (.head _)
  · exact Reading.refutes_sound check rows (by split <;> assumption)

end Penult.Question
