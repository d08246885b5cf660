module
public import Penult.Paper.TicLines

/-! Square boards drawn with plain numbers for rows and columns, so that one drawing can serve for every side. -/
@[expose] public section
namespace Penult.Boards
variable {n : Nat} {f g : Nat → Nat}

/-- `f 0 + … + f (n - 1)`. -/
def total (n : Nat) (f : Nat → Nat) : Nat := ((List.range n).map f).sum

theorem total_congr (same : ∀ i < n, f i = g i) : total n f = total n g :=
  congrArg List.sum (List.map_congr_left fun i mem => same i (List.mem_range.1 mem))

theorem total_const {k} (same : ∀ i < n, f i = k) : total n f = n * k := by
  rw [total_congr same, total, sum_const, List.length_range]

theorem total_add : total n (fun i => f i + g i) = total n f + total n g := sum_add _

theorem total_mul (k) : total n (fun i => k * f i) = k * total n f := by simp only [Nat.mul_comm k, total, sum_mul]

theorem total_split (a b : Nat) : total (a + b) f = total a f + total b fun i => f (a + i) := by
  simp [total, List.range_add, Function.comp_def]

theorem total_succ : total (n + 1) f = total n f + f n := total_split n 1

theorem total_interval (first last : Nat) :
    total n (fun i => if first ≤ i ∧ i ≤ last then 1 else 0) = min n (last + 1) - first := by
  induction n with
  | zero => simp [total]
  | succ n ih => rw [total_succ, ih]; split <;> omega

theorem total_eq_sum : total n f = ((List.finRange n).map fun i => f i.val).sum :=
  congrArg _ (List.ext_getElem (by simp) (by simp))

/-- A row and a column, which may be off the board. -/
abbrev Spot := Nat × Nat

def Inside (n : Nat) (a : Spot) : Prop := a.1 < n ∧ a.2 < n

/-- The spots are the same, or share an edge. -/
def Next (a b : Spot) : Prop :=
  (a.1 = b.1 ∧ a.2 ≤ b.2 + 1 ∧ b.2 ≤ a.2 + 1) ∨ (a.2 = b.2 ∧ a.1 ≤ b.1 + 1 ∧ b.1 ≤ a.1 + 1)

theorem Next.symm {a b} (h : Next a b) : Next b a := by unfold Next at *; omega

abbrev spot (c : Cell n n) : Spot := (c.1.val, c.2.val)

theorem inside_spot (c : Cell n n) : Inside n (spot c) := ⟨c.1.2, c.2.2⟩

theorem Inside.cell {a} (h : Inside n a) : ∃ c : Cell n n, spot c = a := ⟨(⟨_, h.1⟩, ⟨_, h.2⟩), rfl⟩

/-- The position whose empty cells are the gaps. -/
def drawn (n : Nat) (Gap : Spot → Prop) : Position n n := fun c => ¬ Gap (spot c)

variable {Gap : Spot → Prop} [DecidablePred Gap]

theorem lacks_row (i : Fin n) : lacks (drawn n Gap) .row i = total n fun j => if Gap (i, j) then 1 else 0 := by
  rw [total_eq_sum, sum_ite, Nat.one_mul]
  exact List.countP_congr (by simp [drawn, Direction.cell, spot])

omit [DecidablePred Gap] in
theorem lacks_column (i : Fin n) : lacks (drawn n Gap) .column i = lacks (drawn n fun a => Gap a.swap) .row i := rfl

theorem tokens_drawn (g : Game n n) :
    g.tokens (drawn n Gap) + total n (fun i => total n fun j => if Gap (i, j) then 1 else 0) = n * n := by
  rw [total_eq_sum, ← tokens_add_lacks g (drawn n Gap) .row, funext lacks_row]

/-! ## Checking one drawing by computation -/

def spots (n : Nat) : List Spot := (List.range n).flatMap fun r => (List.range n).map (r, ·)

theorem mem_spots {a} : a ∈ spots n ↔ Inside n a := by cases a; simp [spots, Inside]

def beside (a : Spot) : List Spot := [a, (a.1 + 1, a.2), (a.1 - 1, a.2), (a.1, a.2 + 1), (a.1, a.2 - 1)]

theorem mem_beside {a b} : b ∈ beside a ↔ Next a b := by
  simp only [beside, Next, List.mem_cons, List.not_mem_nil, or_false, Prod.ext_iff]
  omega

instance {a} : Decidable (Inside n a) := inferInstanceAs (Decidable (_ ∧ _))
instance {a b} : Decidable (Next a b) := inferInstanceAs (Decidable (_ ∨ _))

instance (P : Spot → Prop) [DecidablePred P] : Decidable (∀ a, Inside n a → P a) :=
  decidable_of_iff (∀ a ∈ spots n, P a) (by simp only [mem_spots])

instance {a} (P : Spot → Prop) [DecidablePred P] : Decidable (∀ b, Next a b → P b) :=
  decidable_of_iff (∀ b ∈ beside a, P b) (by simp only [mem_beside])

end Penult.Boards
