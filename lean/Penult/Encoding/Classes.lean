module
public import Penult.Symmetry

/-!
The classes of position. In each, every road or winning set lacks `gap` cells or more, and perhaps some are *tight*:
they lack just that many.
-/
@[expose] public section
namespace Penult
variable {m n : Nat} {g : Game m n} {p : Position m n}

inductive Class | penult | saturated | ult | live | terminal | any
  deriving DecidableEq

namespace Class

def Holds (g : Game m n) (p : Position m n) : Class → Prop
  | penult => g.Penult p
  | saturated => g.Saturated p
  | ult => g.Ult p
  | live => g.Live p
  | terminal => g.Terminal p
  | any => True

def gap : Class → Nat
  | penult => 2
  | saturated | ult | live => 1
  | terminal | any => 0

/-- Each move lies in a tight road or set. -/
abbrev EachTight (kind : Class) : Prop := kind = penult ∨ kind = saturated

abbrev SomeTight (kind : Class) : Prop := kind = ult ∨ kind = terminal

/-- Whether a full board is over even if it holds no road or winning set. -/
abbrev EndsWhenFull (kind : Class) : Prop := kind ≠ live ∧ kind ≠ saturated

theorem Holds.live {kind : Class} (h : kind.Holds g p) (gap : 0 < kind.gap) : g.Live p := by
  cases kind <;> first | exact h | exact h.1 | exact fun ended => h.1 (.inl ended) | exact absurd gap (by decide)

end Class

theorem Game.Symmetry.holds {σ} (h : g.Symmetry σ) (kind : Class) : kind.Holds g (p ∘ σ) ↔ kind.Holds g p := by
  have ult (p) : g.Ult (p ∘ σ) ↔ g.Ult p := by
    simp only [Ult, h.play, h.terminal]
    exact and_congr_right' (h.permutes.some (P := fun c => g.IsMove p c ∧ g.Terminal (g.play p c)))
  have all (P : Position m n → Prop) := h.permutes.all (P := fun c => g.IsMove p c → P (g.play p c))
  cases kind <;> simp only [Class.Holds, Game.Penult, Saturated, Live, h.play, h.terminal, h.ended, ult] <;>
    exact and_congr_right' (all _)

end Penult
