module
public import Penult.Sweep.Needs

/-!
A bound on a cost under linear inequalities, by a sweep that prices prune. Whatever the prices, a board that costs little wastes
little. A sweep from the far end shows what the cells ahead must waste, and then no path keeps within what is left.
-/
@[expose] public section
namespace Penult.Sweep
variable {α : Type} (x : α → Bool)

def dot (weight : α → Int) (cells : List α) : Int := (cells.map fun c => if x c then weight c else 0).sum

/-- The greatest that `dot` can be. -/
def mostDot (weight : α → Int) (cells : List α) : Nat := (cells.map fun c => (weight c).toNat).sum

theorem dot_add (f g : α → Int) (k : Int) (cells) : dot x (fun c => k * f c + g c) cells = k * dot x f cells + dot x g cells := by
  induction cells with
  | nil => simp [dot]
  | cons c _ ih => simp only [dot, List.map_cons, List.sum_cons, Int.mul_add] at *; split <;> omega

theorem dot_zero (cells) : dot x (fun _ => 0) cells = 0 := by induction cells <;> simp_all [dot]

theorem gained_eq (weight : α → Int) (cells) : gained x weight cells = mostDot weight cells - dot x weight cells := by
  induction cells with
  | nil => rfl
  | cons c _ ih => simp only [dot, mostDot, gained_cons, gain, List.map_cons, List.sum_cons] at *; split <;> omega

/-- Two parts of a board waste no more apart than together. -/
theorem wasteOf_append (own rows) (a b : List α) :
    wasteOf x own rows a + wasteOf x own rows b.reverse ≤ wasteOf x own rows (a ++ b) := by
  have reverse (weight) : gained x weight b.reverse = gained x weight b := by simp [gained]
  suffices surplus x rows a + surplus x rows b.reverse ≤ surplus x rows (a ++ b) by
    simp only [wasteOf, gained_append, reverse]; omega
  induction rows with
  | nil => exact Nat.le_refl _
  | cons r _ ih =>
    have := Nat.mul_le_mul_left r.price
      (show (gained x r.weight a - r.need) + (gained x r.weight b - r.need) ≤ gained x r.weight a + gained x r.weight b - r.need by omega)
    simp only [surplus, List.map_cons, List.sum_cons, gained_append, reverse, Nat.mul_add] at *
    omega

variable [DecidableEq α]

theorem dot_weightOf {order : List α} (once : ∀ c, order.count c = 1) (terms) : dot x (weightOf terms) order = sumOn x terms := by
  induction terms with
  | nil => exact dot_zero x order
  | cons t terms ih =>
    have single (cells : List α) : dot x (fun c => if t.1 = c then t.2 else 0) cells = cells.count t.1 * if x t.1 then t.2 else 0 := by
      induction cells with
      | nil => simp [dot]
      | cons c _ ih => simp only [dot, List.map_cons, List.sum_cons, List.count_cons] at *; grind
    have := dot_add x (fun c => if t.1 = c then t.2 else 0) (weightOf terms) 1 order
    simpa [single, once, ih] using! this

def rowOf (order : List α) (price : AtMost α → Nat) (i : AtMost α) : Row α :=
  ⟨weightOf i.1, (mostDot (weightOf i.1) order - i.2).toNat, price i⟩

/-- What the rows pay for a cell. -/
def paid (rows : List (Row α)) (c : α) : Int := (rows.map fun r => if r.price = 0 then 0 else (r.price : Int) * r.weight c).sum

theorem surplus_le {order : List α} (once : ∀ c, order.count c = 1) (price) {singles : List (AtMost α)}
    (holds : ∀ i ∈ singles, sumOn x i.1 ≤ i.2) :
    surplus x (singles.map (rowOf order price)) order + dot x (paid (singles.map (rowOf order price))) order ≤
      (singles.map fun i => (price i : Int) * i.2).sum := by
  induction singles with
  | nil => simpa [surplus] using! Int.le_of_eq (dot_zero x order)
  | cons i singles ih =>
    have ih := ih fun i mem => holds i (.tail _ mem)
    have split : paid ((i :: singles).map (rowOf order price)) =
        fun c => price i * weightOf i.1 c + paid (singles.map (rowOf order price)) c := by
      funext c; by_cases price i = 0 <;> simp [paid, rowOf, *]
    have over : ((gained x (weightOf i.1) order - (rowOf order price i).need : Nat) : Int) + sumOn x i.1 ≤ i.2 := by
      have := holds i (.head _)
      have := gained_eq x (weightOf i.1) order
      simp only [rowOf, dot_weightOf x once] at *
      omega
    have := Int.mul_le_mul_of_nonneg_left over (Int.natCast_nonneg (price i))
    rw [split, dot_add, dot_weightOf x once]
    simp only [surplus, rowOf, List.map_cons, List.sum_cons, Int.mul_add, Int.natCast_add, Int.natCast_mul] at *
    omega

/-- How a board is swept. None of this can make a false bound pass. -/
structure Plan (α : Type) where
  order : List α
  scale : Nat := 1
  price : AtMost α → Nat := fun _ => 0
  /-- About how many states the sweep from the far end keeps. -/
  width : Nat := 20000

/-- Whether the sweep shows that every board that meets the choices costs more than `most`. -/
def Plan.exceeds [Hashable α] (plan : Plan α) (choices : List (List (AtMost α))) (cost : List (α × Int)) (most : Int) : Bool :=
  let singles := (choices.filter (·.length = 1)).flatten
  let (rows, several) := (singles.map (rowOf plan.order plan.price), choices.filter (·.length ≠ 1))
  let own (c : α) : Int := -1 * (plan.scale * weightOf cost c + paid rows c) + 0
  let allowed : Int := plan.scale * most + (singles.map fun i => (plan.price i : Int) * i.2).sum + mostDot own plan.order
  let start : Reached (Needs α) := Std.HashMap.insert ∅ ([], []) 0
  allowed < 0 ||
    let ahead := start.leasts plan.width (allowed.toNat + 1) (movesOf own rows several plan.order.reverse)
    allowed.toNat < ahead.getD plan.order.length 0 ||
      start.diesOut (fun left => allowed.toNat - ahead.getD left 0) (movesOf own rows several plan.order)

theorem Plan.exceeds_sound [Hashable α] {plan : Plan α} (once : ∀ c, plan.order.count c = 1) {choices cost most}
    (check : plan.exceeds choices cost most) (chosen : Chosen x choices) : most < sumOn x cost := by
  refine Int.not_le.1 fun cheap => ?_
  unfold exceeds at check
  extract_lets singles start at check
  have holds (i) (mem : i ∈ singles) : sumOn x i.1 ≤ i.2 := by
    obtain ⟨choice, outer, inner⟩ := List.mem_flatten.1 mem
    obtain ⟨outer, one⟩ := List.mem_filter.1 outer
    obtain ⟨_, rfl⟩ := List.length_eq_one_iff.1 (of_decide_eq_true one)
    simpa [List.mem_singleton.1 inner] using chosen _ outer
  have priced := surplus_le x once plan.price holds
  have met : ∀ r ∈ singles.map (rowOf plan.order plan.price), r.need ≤ gained x r.weight plan.order :=
    List.forall_mem_map.2 fun i mem => by
      have := holds i mem
      have := gained_eq x (weightOf i.1) plan.order
      simp only [rowOf, dot_weightOf x once] at *
      omega
  have several : Chosen x (choices.filter (·.length ≠ 1)) := fun _ mem => chosen _ (List.mem_filter.1 mem).1
  generalize singles.map (rowOf plan.order plan.price) = rows at check priced met
  dsimp -zeta only at check
  extract_lets own allowed ahead at check
  have little : wasteOf x own rows plan.order ≤ allowed := by
    have scaled := Int.mul_le_mul_of_nonneg_left cheap (Int.natCast_nonneg plan.scale)
    have := gained_eq x own plan.order
    rw [dot_add x (fun c => plan.scale * weightOf cost c + paid rows c) (fun _ => 0), dot_add, dot_zero, dot_weightOf x once] at this
    simp only [wasteOf, allowed]
    omega
  have starts : start.Has ([], []) 0 := ⟨0, Nat.le_refl _, Std.HashMap.getElem?_insert_self⟩
  obtain ⟨_, backward, fromEnd⟩ := movesOf_sound x own (order := plan.order.reverse) (by simpa [gained] using met) several
  obtain ⟨_, forward, fromStart⟩ := movesOf_sound x own met several
  have fits (k) : wasteOf x own rows (plan.order.take k) + ahead.getD (plan.order.length - k) 0 ≤ allowed.toNat := by
    have whole := wasteOf_append x own rows (plan.order.take k) (plan.order.drop k)
    rw [List.take_append_drop, List.reverse_drop] at whole
    have : ahead.getD (plan.order.length - k) 0 ≤ _ := Reached.leasts_sound backward (.inr starts) _
    have := fromEnd (plan.order.length - k)
    omega
  rw [Reached.diesOut_sound forward starts fun k _ => ?_] at check
  · have := fits 0
    simp only [Bool.or_false, Bool.or_eq_true, decide_eq_true_eq, Nat.sub_zero] at check this
    omega
  · have := fits (k + 1)
    have := fromStart (k + 1)
    rw [movesOf, length_movesFrom]
    omega

end Penult.Sweep
