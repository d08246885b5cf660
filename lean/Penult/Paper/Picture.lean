module
public import Penult.Paper.Stretch

/-! A test, for the kernel to run, that a picture of levels is a layering. -/
@[expose] public section
namespace Penult.Boards
variable {n : Nat} {level : Spot → Nat} {k : Spot}

/--
The levels, given row by row, each below 8 and at most 16 to a row. They are packed into one numeral, which the kernel
reads much faster than a list.
-/
def picture (rows : List (List Nat)) (a : Spot) : Nat :=
  let packed := rows.foldr (fun row rest => row.foldr (fun level rest => level + 8 * rest) 0 + 8 ^ 16 * rest) 0
  Nat.mod (Nat.shiftRight packed (Nat.mul 3 (Nat.add (Nat.mul 16 a.1) a.2))) 8

/-- A set of spots is a numeral, with this bit for each. -/
def bit (n : Nat) (a : Spot) : Nat := Nat.add (Nat.mul n a.1) a.2

theorem bit_inj {a b} (ha : Inside n a) (hb : Inside n b) (same : bit n a = bit n b) : a = b := by
  have back {a : Spot} (h : a.2 < n) : (bit n a / n, bit n a % n) = a := by
    simp [bit, Nat.mul_add_div (Nat.zero_lt_of_lt h), Nat.div_eq_of_lt h, Nat.mod_eq_of_lt h]
  rw [← back ha.2, same, back hb.2]

/-- Depth-first search. It adds to `found` the spots on the stack, and what can be reached from them. -/
def flood (n : Nat) (edge : Spot → Spot → Bool) : (fuel : Nat) → (stack : List Spot) → (found : Nat) → Nat
  | fuel + 1, a :: stack, found =>
    if found.testBit (bit n a) then flood n edge fuel stack found
    else flood n edge fuel ((beside a).filter (edge a) ++ stack) (found ||| 2 ^ bit n a)
  | _, _, found => found

/-- What holds on the stack and passes along edges holds for each spot that is found. -/
theorem flood_found {edge fuel stack found i} {P : Spot → Prop} (passes : ∀ a b, P a → edge a b = true → P b)
    (onStack : ∀ a ∈ stack, P a) (h : (flood n edge fuel stack found).testBit i) :
    found.testBit i ∨ ∃ a, P a ∧ bit n a = i := by
  fun_induction flood n edge fuel stack found with
  | case1 _ _ _ _ _ ih => exact ih (List.forall_mem_cons.1 onStack).2 h
  | case2 _ a _ _ _ ih =>
    have ⟨top, rest⟩ := List.forall_mem_cons.1 onStack
    have later := ih (List.forall_mem_append.2 ⟨fun b mem => passes a b top (List.mem_filter.1 mem).2, rest⟩) h
    simp only [Nat.testBit_or, Nat.testBit_two_pow, Bool.or_eq_true, decide_eq_true_eq] at later
    exact later.elim (·.imp_right (⟨a, top, ·⟩)) .inr
  | case3 => exact .inl h

/-- A search from the sources finds every cell but the holes. -/
def floods (n : Nat) (level : Spot → Nat) (Edge : Spot → Spot → Prop) (Source : Spot → Prop)
    [DecidableRel Edge] [DecidablePred Source] : Bool :=
  let found := flood n (Edge · ·) (6 * n * n) ((spots n).filter (Source ·)) 0
  ∀ a, Inside n a → level a ≤ 4 → found.testBit (bit n a)

theorem chain_of_floods {Edge Source} [DecidableRel Edge] [DecidablePred Source] (h : floods n level Edge Source)
    (stays : ∀ a b, Edge a b → Inside n b) (a) (inside : Inside n a) (known : level a ≤ 4) : Chain Edge Source a := by
  have found := flood_found (P := fun a => Inside n a ∧ Chain Edge Source a)
    (fun a b h edge => ⟨stays a b (of_decide_eq_true edge), h.2.step (of_decide_eq_true edge)⟩)
    (fun _ mem => (List.mem_filter.1 mem).imp mem_spots.1 (Chain.source ∘ of_decide_eq_true))
    (of_decide_eq_true h a inside known)
  obtain ⟨b, ⟨there, chain⟩, same⟩ := found.resolve_left (by simp)
  exact bit_inj there inside same ▸ chain

instance {a b} : Decidable (Rises n level a b) :=
  decidable_of_iff (_ ∧ _ ∧ _)
    ⟨fun ⟨levels, inside, next⟩ => ⟨next, inside, levels⟩, fun h => ⟨h.levels, h.inside, h.next⟩⟩

/-- The walls from left to right are the first gap of each row, and the second. -/
def gapsSoFar (level : Spot → Nat) (a : Spot) : Nat := min 2 (upTo a.1 a.2) where
  upTo (row : Nat) : Nat → Nat
    | 0 => level (row, 0) % 2
    | c + 1 => upTo row c + level (row, c + 1) % 2

def checkPicture (n : Nat) (level : Spot → Nat) (k : Spot) : Bool :=
  3 ≤ n ∧
  (∀ a, Inside n a → ∀ b, Next a b → Inside n b → level b ≤ 4 → level b ≤ level a + 1 + level a % 2) ∧
  (∀ a, Inside n a → TopOrLeft a → level a ≤ 1) ∧
  (∀ c < n, level (n - 1, c) = bottomLevel c) ∧ level (n - 2, 0) = 1 ∧
  Walls n (OddLevel level) (gapsSoFar level) ∧
  floods n level (fun a b => Rises n level a b ∧ Survives k level a b) TopOrLeft ∧
  floods n level (fun a b => Rises n level b a ∧ Survives k level a b) (· = (n - 1, n - 1))

theorem stretchable_of_check (h : checkPicture n level k) : Stretchable n level k :=
  let ⟨big, smooth, sides, bottom, aboveCorner, walls, fromSide, toCorner⟩ := of_decide_eq_true h
  ⟨⟨big, smooth, sides, bottom, aboveCorner, _, walls⟩,
    chain_of_floods fromSide fun _ _ h => h.1.inside.2, chain_of_floods toCorner fun _ _ h => h.1.inside.1⟩

end Penult.Boards
