module

/-! Data and calls that are cheap for the kernel. -/
@[expose] public section
namespace Penult

/--
The kernel puts an argument into a function before it computes it, and remembers the value of each term that it meets.
With the number computed first, equal calls are equal terms, and the work is done once.
-/
def strictly {α : Type} (k : Nat) (rest : Nat → α) : α := match k with | 0 => rest 0 | k + 1 => rest (Nat.succ k)

@[simp] theorem strictly_eq {α k} {rest : Nat → α} : strictly k rest = rest k := by cases k <;> rfl

def digits : (fuel packed : Nat) → List Nat
  | 0, _ => []
  | fuel + 1, packed => bif Nat.beq packed 0 then [] else Nat.mod packed 10000 :: digits fuel (Nat.div packed 10000)

/-- A list as one numeral: four decimal digits to an entry, with the first on the right. The last is not 0. -/
def unpack (packed : Nat) : List Nat := digits 10000 packed

/-- A hash table that the kernel can read. Each level parts the items by one bit of their hash. -/
inductive Buckets (α : Type) where
  | items (all : List α)
  | fork (even odd : Buckets α)

variable {α : Type}

def Buckets.of : (depth : Nat) → List (Nat × α) → Buckets α
  | depth + 1, hashed@(_ :: _ :: _ :: _) =>
    let half (bit : Nat) := (hashed.filter fun a => Nat.beq (Nat.mod a.1 2) bit).map fun a => (Nat.div a.1 2, a.2)
    .fork (of depth (half 0)) (of depth (half 1))
  | _, hashed => .items (hashed.map (·.2))

def Buckets.find : Buckets α → Nat → List α
  | items all, _ => all
  | fork even odd, k => bif Nat.beq (Nat.mod k 2) 0 then even.find (Nat.div k 2) else odd.find (Nat.div k 2)

/-- Every bit of the hash has a say in the lowest ones. -/
def scrambled (hash : Nat) : Nat := Nat.mod (Nat.mul hash 2654435761) 1000000007

def buckets (hash : α → Nat) (items : List α) : Buckets α := .of 24 (items.map fun a => (scrambled (hash a), a))

/-- The items with this hash, and a few others. -/
def bucket (all : Buckets α) (hash : Nat) : List α := strictly (scrambled hash) all.find

theorem mem_of_bucket {hash k} {items : List α} {a} (h : a ∈ bucket (buckets hash items) k) : a ∈ items := by
  have sorted (depth) (hashed : List (Nat × α)) (k) : a ∈ (Buckets.of depth hashed).find k → a ∈ hashed.map (·.2) := by
    fun_induction Buckets.of depth hashed generalizing k <;> simp only [Buckets.find] <;> grind
  rw [bucket, strictly_eq] at h
  simpa using sorted _ _ _ h

end Penult
