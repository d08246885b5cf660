module
public import Penult.Basic

/-! Automata that read a strip of any length, column by column. -/
@[expose] public section
namespace Penult.Sweep

/-- An automaton that knows how far it is from the ends of the strip only while it is near them. -/
structure Machine (σ : Type) where
  /-- The numbers of columns before and after the one that is being read are cut off at these. -/
  head : Nat
  tail : Nat
  start : σ
  /-- Reads a mark, `true` for a token. `none` rejects, and after the last cell every state accepts. -/
  read : (before after row : Nat) → σ → Bool → Option σ

variable {σ τ : Type}

/-- The cell in row `r` and column `c` of a strip of `w` rows is read at place `c * w + r`. -/
abbrev marked {w n : Nat} (marks : Nat → Bool) : Position w n := fun c => marks (c.2.val * w + c.1.val)

/-- The state after so many places of a strip of `w` rows and `n` columns. -/
def Machine.run (a : Machine σ) (w n : Nat) (marks : Nat → Bool) : Nat → Option σ
  | 0 => some a.start
  | i + 1 => (a.run w n marks i).bind fun s =>
    a.read (min (i / w) a.head) (min (n - 1 - i / w) a.tail) (i % w) s (marks i)

/-- At every length, it accepts exactly the positions that are `Wanted`. -/
def Machine.Decides (a : Machine σ) (w : Nat) (Wanted : ∀ n, Position w n → Prop) : Prop :=
  ∀ n, 0 < n → ∀ marks, (a.run w n marks (w * n)).isSome ↔ Wanted n (marked marks)

/-- Two automata side by side. -/
def Machine.and (a : Machine σ) (b : Machine τ) : Machine (σ × τ) where
  head := max a.head b.head
  tail := max a.tail b.tail
  start := (a.start, b.start)
  read before after row s mark :=
    (a.read (min before a.head) (min after a.tail) row s.1 mark).bind fun s' =>
      (b.read (min before b.head) (min after b.tail) row s.2 mark).map (s', ·)

theorem Machine.run_and (a : Machine σ) (b : Machine τ) (w n marks i) :
    (a.and b).run w n marks i = (a.run w n marks i).bind fun s => (b.run w n marks i).map (s, ·) := by
  induction i with
  | zero => rfl
  | succ i ih =>
    have left (x j k : Nat) : min (min x (max j k)) j = min x j := by omega
    have right (x j k : Nat) : min (min x (max j k)) k = min x k := by omega
    simp only [run, ih]
    cases a.run w n marks i <;> cases b.run w n marks i <;> simp [Machine.and, left, right]

theorem Machine.Decides.and {a : Machine σ} {b : Machine τ} {w P Q} (p : a.Decides w P) (q : b.Decides w Q) :
    (a.and b).Decides w fun n x => P n x ∧ Q n x := by
  intro n long marks
  show _ ↔ _ ∧ _
  rw [← p n long, ← q n long, run_and]
  cases a.run w n marks (w * n) <;> simp

theorem Machine.Decides.congr {a : Machine σ} {w P Q} (p : a.Decides w P) (same : ∀ n x, P n x ↔ Q n x) : a.Decides w Q :=
  fun n long marks => (p n long marks).trans (same n _)

end Penult.Sweep
