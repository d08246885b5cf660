module

/-!
Formulas whose literals are their own meanings. An encoding writes its clauses over these, and proves that they hold.
No variable has a number until `Penult.Sat.Refutation` meets a DIMACS file.
-/
@[expose] public section
namespace Penult.Sat

variable {α β : Type} {v : α → Prop}

/-- What a counter counts. -/
inductive Amount (α : Type) where
  | const (k : Nat)
  /-- 1 if the atom has this value, and otherwise 0. -/
  | atom (a : α) (value : Bool)
  | add (x y : Amount α)
  | half (x : Amount α)
  | capped (x : Amount α) (cap : Nat)
  deriving DecidableEq

@[noinline] instance Amount.decEq [DecidableEq α] : DecidableEq (Amount α) := instDecidableEqAmount

/-- The outputs of a counter share one amount, so compiled code compares addresses first. -/
def Amount.decEqByAddress [DecidableEq α] : DecidableEq (Amount α) := fun x y =>
  withPtrEqDecEq x y fun _ => instDecidableEqAmount x y

@[csimp] theorem Amount.decEq_eq : @decEq = @decEqByAddress := by funext _ _ _ _; exact Subsingleton.elim _ _

open Classical in
@[simp] noncomputable def Amount.value (v : α → Prop) : Amount α → Nat
  | const k => k
  | atom a value => if v a ↔ value then 1 else 0
  | add x y => x.value v + y.value v
  | half x => x.value v / 2
  | capped x cap => min (x.value v) cap

inductive Literal (α : Type) where
  | top
  | atom (a : α)
  | not (l : Literal α)
  | or (l r : Literal α)
  | atLeast (k : Nat) (amount : Amount α)
  deriving DecidableEq

@[simp] def Literal.Holds (v : α → Prop) : Literal α → Prop
  | top => True
  | atom a => v a
  | not l => ¬ l.Holds v
  | or l r => l.Holds v ∨ r.Holds v
  | atLeast k amount => k ≤ amount.value v

instance : Neg (Literal α) where
  neg
    | .not l => l
    | l => .not l

@[simp] theorem holds_neg {l : Literal α} : (-l).Holds v ↔ ¬ l.Holds v := by cases l <;> simp [Neg.neg]

/-- What a counter takes: a constant, or that an atom has a value. -/
inductive Input (α : Type) where
  | const (value : Bool)
  | is (a : α) (value : Bool)

@[simp] def Input.Holds (v : α → Prop) : Input α → Prop
  | const value => value
  | is a value => v a ↔ value

def Input.literal : Input α → Literal α
  | const value => if value then .top else -.top
  | is a value => if value then .atom a else -.atom a

@[simp] theorem Input.holds_literal {i : Input α} : i.literal.Holds v ↔ i.Holds v := by
  cases i <;> simp only [literal] <;> split <;> simp [*]

abbrev Formula (α : Type) := List (List (Literal α))

def Models (v : α → Prop) (f : Formula α) : Prop := ∀ clause ∈ f, ∃ l ∈ clause, l.Holds v

@[simp] theorem models_nil : Models v [] := nofun

@[simp] theorem models_append {f g : Formula α} : Models v (f ++ g) ↔ Models v f ∧ Models v g :=
  List.forall_mem_append

/-- The kernel copies the left side of each `++`, so long parts are joined in this way. -/
@[simp] theorem models_flatten {fs : List (Formula α)} : Models v fs.flatten ↔ ∀ f ∈ fs, Models v f :=
  List.forall_mem_flatten

@[simp] theorem models_flatMap {xs : List β} {f : β → Formula α} :
    Models v (xs.flatMap f) ↔ ∀ x ∈ xs, Models v (f x) :=
  List.forall_mem_flatMap

section Lists
variable {γ : Type} {P : β → Prop} {xs ys : List β} {zs : List γ}

theorem exists_cons {x} : (∃ y ∈ x :: xs, P y) ↔ P x ∨ ∃ y ∈ xs, P y := by simp
theorem exists_append : (∃ x ∈ xs ++ ys, P x) ↔ (∃ x ∈ xs, P x) ∨ ∃ x ∈ ys, P x := by grind
theorem exists_map {f : γ → β} : (∃ x ∈ zs.map f, P x) ↔ ∃ z ∈ zs, P (f z) := by grind
theorem exists_flatMap {f : γ → List β} : (∃ x ∈ zs.flatMap f, P x) ↔ ∃ z ∈ zs, ∃ x ∈ f z, P x := by grind

end Lists

/-- The clauses, provided that a condition holds. Checking what a proof needs is often shorter than proving it. -/
def provided (condition : Prop) [Decidable condition] (f : Formula α) : Formula α := if condition then f else []

@[simp] theorem models_provided {c : Prop} [Decidable c] {f : Formula α} :
    Models v (provided c f) ↔ (c → Models v f) := by
  unfold provided; split <;> simp [*]

/-- If all the premises hold, so does one of the conclusions. -/
def implies (premises conclusions : List (Literal α)) : Formula α := [premises.map (-·) ++ conclusions]

@[simp] theorem models_implies {ps cs : List (Literal α)} :
    Models v (implies ps cs) ↔ ((∀ l ∈ ps, l.Holds v) → ∃ l ∈ cs, l.Holds v) := by
  induction ps with
  | nil => simp [Models, implies]
  | cons p ps ih => by_cases p.Holds v <;> simp_all [Models, implies]

/-- `output` holds exactly when one of the inputs does. -/
def defineOr (output : Literal α) (inputs : List (Literal α)) : Formula α :=
  implies [output] inputs ++ inputs.flatMap fun input => implies [input] [output]

@[simp] theorem models_defineOr {output : Literal α} {inputs} :
    Models v (defineOr output inputs) ↔ (output.Holds v ↔ ∃ l ∈ inputs, l.Holds v) := by
  simp [defineOr]; grind

def disjunction : List (Literal α) → Literal α
  | [] => -.top
  | [l] => l
  | l :: rest => .or l (disjunction rest)

@[simp] theorem holds_disjunction {ls : List (Literal α)} : (disjunction ls).Holds v ↔ ∃ l ∈ ls, l.Holds v := by
  fun_induction disjunction ls <;> simp [*]

variable [DecidableEq α]

/-- A disjunction without constants and repeats. -/
def tidy (ls : List (Literal α)) : List (Literal α) := if .top ∈ ls then [.top] else (ls.filter (· ≠ -.top)).eraseDups

@[simp] theorem exists_tidy {ls : List (Literal α)} : (∃ l ∈ tidy ls, l.Holds v) ↔ ∃ l ∈ ls, l.Holds v := by
  unfold tidy; split
  · exact iff_of_true (by simp) ⟨.top, ‹_›, trivial⟩
  · refine exists_congr fun l => and_congr_left fun h => ?_
    simp; rintro - rfl; simp at h

def anyOf (inputs : List (Literal α)) : Literal α := disjunction (tidy inputs)

def allOf (inputs : List (Literal α)) : Literal α := -anyOf (inputs.map (-·))

@[simp] theorem holds_anyOf {ls : List (Literal α)} : (anyOf ls).Holds v ↔ ∃ l ∈ ls, l.Holds v := by simp [anyOf]

@[simp] theorem holds_allOf {ls : List (Literal α)} : (allOf ls).Holds v ↔ ∀ l ∈ ls, l.Holds v := by simp [allOf]

/-- The clauses that define `anyOf inputs`, if it needs a variable of its own. -/
def anyGate (inputs : List (Literal α)) : Formula α :=
  provided (1 < (tidy inputs).length) (defineOr (anyOf inputs) (tidy inputs))

def allGate (inputs : List (Literal α)) : Formula α := anyGate (inputs.map (-·))

@[simp] theorem models_anyGate {ls : List (Literal α)} : Models v (anyGate ls) := by simp [anyGate]

@[simp] theorem models_allGate {ls : List (Literal α)} : Models v (allGate ls) := models_anyGate

end Penult.Sat
