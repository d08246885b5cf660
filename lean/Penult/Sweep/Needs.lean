module
public import Penult.Sweep.Passes

/-!
The automaton for linear inequalities on any cells, read in any order. An inequality with a price is kept as what it still needs.
A choice of several is kept as what is left of each.
-/
@[expose] public section
namespace Penult.Sweep
variable {α : Type} (x : α → Bool)

/-- What a cell of this weight gives to an inequality `… ≤ most`: the weight that it could add to the sum, and does not. -/
def gain (weight : Int) (mark : Bool) : Nat := if mark then (-weight).toNat else weight.toNat

structure Row (α : Type) where
  weight : α → Int
  need : Nat
  price : Nat

def gained (weight : α → Int) (cells : List α) : Nat := (cells.map fun c => gain (weight c) (x c)).sum

def range (weight : α → Int) (cells : List α) : Nat := (cells.map fun c => (weight c).natAbs).sum

@[simp] theorem gained_nil {weight} : gained x weight [] = 0 := rfl
@[simp] theorem gained_cons {weight c l} : gained x weight (c :: l) = gain (weight c) (x c) + gained x weight l := rfl
@[simp] theorem gained_append {weight a b} : gained x weight (a ++ b) = gained x weight a + gained x weight b := by simp [gained]
@[simp] theorem range_nil {weight : α → Int} : range weight [] = 0 := rfl
@[simp] theorem range_cons {weight : α → Int} {c l} : range weight (c :: l) = (weight c).natAbs + range weight l := rfl
@[simp] theorem range_append {weight : α → Int} {a b} : range weight (a ++ b) = range weight a + range weight b := by simp [range]

theorem gain_le (weight mark) : gain weight mark ≤ weight.natAbs := by unfold gain; split <;> omega

theorem gained_le (weight cells) : gained x weight cells ≤ range weight cells := by
  induction cells with
  | nil => simp
  | cons c _ ih => have := gain_le (weight c) (x c); simp; omega

/-- What these cells alone give the rows beyond their needs, at their prices. -/
def surplus (rows : List (Row α)) (cells : List α) : Nat := (rows.map fun r => r.price * (gained x r.weight cells - r.need)).sum

/-- What one cell does to one row. A row is open while it has cells that are read and cells that are not. -/
structure Update where
  wasOpen : Bool
  staysOpen : Bool
  need : Nat
  price : Nat
  ifEmpty : Nat
  ifToken : Nat
  room : Nat

/-- `seen` and `left` are the ranges of the cells before `c`, and of the rest. -/
def Row.update (r : Row α) (seen left : Nat) (c : α) : Option Update :=
  let k := r.weight c
  if (0 < seen ∧ 0 < left) ∨ k ≠ 0 then
    some ⟨0 < seen ∧ 0 < left, 0 < seen + k.natAbs ∧ 0 < left - k.natAbs, r.need, r.price, gain k false, gain k true, left - k.natAbs⟩
  else none

def applyUpdates (mark : Bool) : List Update → List Nat → Option (List Nat × Nat)
  | [], _ => some ([], 0)
  | u :: updates, needs =>
    let need := if u.wasOpen then needs.headD 0 else u.need
    let gives := if mark then u.ifToken else u.ifEmpty
    if u.room < need - gives then none else
    (applyUpdates mark updates (if u.wasOpen then needs.tail else needs)).map fun (next, waste) =>
      (if u.staysOpen then (need - gives) :: next else next, u.price * (gives - need) + waste)

def needsAt (rows : List (Row α)) (done rest : List α) : List Nat :=
  rows.filterMap fun r => if 0 < range r.weight done ∧ 0 < range r.weight rest then some (r.need - gained x r.weight done) else none

theorem applyUpdates_sound (rows : List (Row α)) (done c rest) (met : ∀ r ∈ rows, r.need ≤ gained x r.weight (done ++ c :: rest)) :
    ∃ w, applyUpdates (x c) (rows.filterMap fun r => r.update (range r.weight done) (range r.weight (c :: rest)) c)
        (needsAt x rows done (c :: rest)) = some (needsAt x rows (done ++ [c]) rest, w) ∧
      surplus x rows done + w ≤ surplus x rows (done ++ [c]) := by
  induction rows with
  | nil => exact ⟨0, rfl, Nat.le_refl _⟩
  | cons r rows ih =>
    obtain ⟨w, applied, le⟩ := ih fun r mem => met r (.tail _ mem)
    have met := met r (.head _)
    have before := gained_le x r.weight done
    have here := gain_le (r.weight c) (x c)
    have after := gained_le x r.weight rest
    have gives : (if x c then gain (r.weight c) true else gain (r.weight c) false) = gain (r.weight c) (x c) := by cases x c <;> rfl
    simp only [needsAt, surplus, List.filterMap_cons, List.map_cons, List.sum_cons, gained_append, gained_cons, gained_nil,
      range_append, range_cons, range_nil, Nat.add_zero] at *
    generalize List.filterMap _ rows = updates at applied ⊢
    generalize List.filterMap _ rows = needs at applied ⊢
    generalize List.filterMap _ rows = next at applied ⊢
    refine ⟨r.price * (gain (r.weight c) (x c) - (r.need - gained x r.weight done)) + w, ?_, ?_⟩
    · unfold Row.update
      by_cases isOpen : 0 < range r.weight done ∧ 0 < (r.weight c).natAbs + range r.weight rest
      · simp only [isOpen, and_self, true_or, if_true, applyUpdates, decide_true, gives, List.headD_cons, List.tail_cons, applied]
        grind
      · by_cases zero : r.weight c = 0
        · grind
        · simp only [isOpen, zero, ne_eq, not_false_eq_true, or_true, if_true, if_false, applyUpdates, decide_false, gives,
            Bool.false_eq_true, applied]
          grind
    · rw [show gained x r.weight done + gain (r.weight c) (x c) - r.need =
        (gained x r.weight done - r.need) + (gain (r.weight c) (x c) - (r.need - gained x r.weight done)) by omega, Nat.mul_add]
      omega

/-! ## Choices -/

/-- The weights beside the cells with tokens add up to the second part or less. -/
abbrev AtMost (α : Type) := List (α × Int) × Int

def sumOn (terms : List (α × Int)) : Int := (terms.map fun t => if x t.1 then t.2 else 0).sum

@[simp] theorem sumOn_nil : sumOn x [] = 0 := rfl
@[simp] theorem sumOn_cons {t terms} : sumOn x (t :: terms) = (if x t.1 then t.2 else 0) + sumOn x terms := rfl

def Chosen (choices : List (List (AtMost α))) : Prop := ∀ choice ∈ choices, ∃ i ∈ choice, sumOn x i.1 ≤ i.2

variable [DecidableEq α]

def weightOf (terms : List (α × Int)) (c : α) : Int := (terms.map fun t => if t.1 = c then t.2 else 0).sum

/-- What is left of an inequality once a cell is read, unless it can no longer hold. -/
def leftOf (c : α) (mark : Bool) (i : AtMost α) : Option (AtMost α) :=
  let (terms, most) := (i.1.filter (·.1 ≠ c), i.2 - if mark then weightOf i.1 c else 0)
  if (terms.map (min ·.2 0)).sum ≤ most then some (terms, most) else none

def readChoices (c : α) (mark : Bool) (choices : List (List (AtMost α))) : Option (List (List (AtMost α))) :=
  let left := choices.map (·.filterMap (leftOf c mark))
  if left.any (·.isEmpty) then none else some (left.filter (·.all fun i => i.2 < (i.1.map (max ·.2 0)).sum))

theorem leftOf_sound (c) {i : AtMost α} (holds : sumOn x i.1 ≤ i.2) : ∃ j, leftOf c (x c) i = some j ∧ sumOn x j.1 ≤ j.2 := by
  have least (terms : List (α × Int)) : (terms.map (min ·.2 0)).sum ≤ sumOn x terms := by
    induction terms <;> simp; split <;> omega
  have split (terms : List (α × Int)) : sumOn x terms = (if x c then weightOf terms c else 0) + sumOn x (terms.filter (·.1 ≠ c)) := by
    induction terms with
    | nil => simp [weightOf]
    | cons t _ ih => by_cases t.1 = c <;> cases h : x c <;> simp_all [weightOf] <;> omega
  have := least (i.1.filter (·.1 ≠ c))
  have := split i.1
  exact ⟨_, if_pos (by omega), by dsimp only; omega⟩

theorem readChoices_sound (c) {choices} (chosen : Chosen x choices) : ∃ left, readChoices c (x c) choices = some left ∧ Chosen x left := by
  have all : Chosen x (choices.map (·.filterMap (leftOf c (x c)))) := List.forall_mem_map.2 fun choice mem =>
    let ⟨i, mem, holds⟩ := chosen choice mem
    let ⟨j, left, holds⟩ := leftOf_sound x c holds
    ⟨j, List.mem_filterMap.2 ⟨i, mem, left⟩, holds⟩
  refine ⟨_, if_neg fun h => ?_, fun choice mem => all choice (List.mem_filter.1 mem).1⟩
  obtain ⟨choice, mem, empty⟩ := List.any_eq_true.1 h
  obtain ⟨_, mem, _⟩ := all choice mem
  simp [List.isEmpty_iff.1 empty] at mem

/-! ## The moves -/

abbrev Needs (α : Type) := List Nat × List (List (AtMost α))

/-- A move for each cell. A cell's own waste is its `gain` by `own`. `waiting` has the choices that no cell so far is in. -/
def movesFrom (own : α → Int) (rows : List (Row α × Nat × Nat)) (waiting : List (List (AtMost α))) : List α → List (Move (Needs α))
  | [] => []
  | c :: rest =>
    let updates := rows.filterMap fun (r, seen, left) => r.update seen left c
    let starts (choice : List (AtMost α)) := choice.all (·.1.isEmpty) || choice.any (·.1.any (·.1 = c))
    let (fresh, weight) := (waiting.filter starts, own c)
    (fun s mark => (applyUpdates mark updates s.1).bind fun (needs, waste) =>
      (readChoices c mark (s.2 ++ fresh)).map fun left => ((needs, left), gain weight mark + waste)) ::
    movesFrom own (rows.map fun (r, seen, left) => (r, seen + (r.weight c).natAbs, left - (r.weight c).natAbs))
      (waiting.filter (!starts ·)) rest

def movesOf (own : α → Int) (rows : List (Row α)) (choices : List (List (AtMost α))) (order : List α) : List (Move (Needs α)) :=
  movesFrom own (rows.map fun r => (r, 0, range r.weight order)) choices order

/-- All that these cells waste by themselves. -/
def wasteOf (own : α → Int) (rows : List (Row α)) (cells : List α) : Nat := gained x own cells + surplus x rows cells

theorem length_movesFrom (own : α → Int) (rows waiting order) : (movesFrom own rows waiting order).length = order.length := by
  induction order generalizing rows waiting <;> simp [movesFrom, *]

theorem movesFrom_sound (own) (rows : List (Row α)) (rest done waiting left)
    (met : ∀ r ∈ rows, r.need ≤ gained x r.weight (done ++ rest)) (later : Chosen x waiting) (now : Chosen x left) :
    ∃ ws, Wastes (movesFrom own (rows.map fun r => (r, range r.weight done, range r.weight rest)) waiting rest)
        (needsAt x rows done rest, left) ws ∧
      ∀ k, wasteOf x own rows done + (ws.take k).sum ≤ wasteOf x own rows (done ++ rest.take k) := by
  induction rest generalizing done waiting left with
  | nil => exact ⟨[], .nil, by simp⟩
  | cons c rest ih =>
    have part (test) : Chosen x (waiting.filter test) := fun _ mem => later _ (List.mem_filter.1 mem).1
    obtain ⟨w, applied, le⟩ := applyUpdates_sound x rows done c rest met
    obtain ⟨next, read, chosen⟩ := readChoices_sound x c (List.forall_mem_append.2
      ⟨now, part fun choice => choice.all (·.1.isEmpty) || choice.any (·.1.any (·.1 = c))⟩)
    obtain ⟨ws, path, bounded⟩ := ih (done ++ [c]) _ next (by simpa using met) (part _) chosen
    refine ⟨(gain (own c) (x c) + w) :: ws, .cons (mark := x c) (t := (needsAt x rows (done ++ [c]) rest, next)) ?_ ?_, ?_⟩
    · simp only [List.filterMap_map, Function.comp_def, applied, read, Option.bind_some, Option.map_some]
    · simpa only [List.map_map, Function.comp_def, range_append, range_cons, range_nil, Nat.add_zero, Nat.add_sub_cancel_left] using path
    · rintro (_ | k)
      · simp
      · have := bounded k
        simp only [wasteOf, List.append_assoc, List.singleton_append, List.take_succ_cons, List.sum_cons, gained_append, gained_cons,
          gained_nil] at *
        omega

theorem movesOf_sound (own) {rows : List (Row α)} {choices order} (met : ∀ r ∈ rows, r.need ≤ gained x r.weight order)
    (chosen : Chosen x choices) :
    ∃ ws, Wastes (movesOf own rows choices order) ([], []) ws ∧ ∀ k, (ws.take k).sum ≤ wasteOf x own rows (order.take k) := by
  obtain ⟨ws, path, bounded⟩ := movesFrom_sound x own rows order [] choices [] met chosen nofun
  have start : needsAt x rows [] order = [] := by simp [needsAt]
  exact ⟨ws, start ▸ path, fun k => Nat.le_trans (Nat.le_add_left ..) (bounded k)⟩

end Penult.Sweep
