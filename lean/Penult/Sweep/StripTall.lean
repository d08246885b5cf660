module
public import Penult.Encoding.Classes
public import Penult.Sweep.Strip

/-! Strips of n rows and a fixed number of columns. An automaton reads them transposed. -/
@[expose] public section
namespace Penult.Sweep
variable {σ : Type} {m n w : Nat}

theorem tokens_transposed (g : Game m n) (h : Game n m) (p : Position m n) : h.tokens (p ∘ Prod.swap) = g.tokens p := by
  classical
  have := sum_comm (fun r c => if p (r, c) then 1 else 0) (List.finRange m) (List.finRange n)
  simp only [sum_ite, Nat.one_mul] at this
  simpa only [Game.tokens, cells, List.countP_flatMap, Function.comp_def, List.countP_map] using! this.symm

/-- Each class is defined by the moves and by when play has ended, so it is kept if those are. -/
theorem holds_transposed {g : Game m n} {h : Game n m} (puts : h.puts = g.puts)
    (ended : ∀ p, h.Ended (p ∘ Prod.swap) ↔ g.Ended p) (kind : Class) (p) :
    kind.Holds h (p ∘ Prod.swap) ↔ kind.Holds g p := by
  have move (p : Position m n) (c) : h.IsMove (p ∘ Prod.swap) c ↔ g.IsMove p c.swap := by rw [Game.IsMove, puts]; rfl
  have play (p : Position m n) (c) : h.play (p ∘ Prod.swap) c = g.play p c.swap ∘ Prod.swap :=
    funext fun d => by simp only [Game.play, Function.comp, Prod.swap_inj, puts]
  have some (P : Cell m n → Prop) : (∃ c : Cell n m, P c.swap) ↔ ∃ c, P c :=
    ⟨fun ⟨_, h⟩ => ⟨_, h⟩, fun ⟨c, h⟩ => ⟨c.swap, h⟩⟩
  have all (P : Position m n → Prop) (p) :
      (∀ c : Cell n m, g.IsMove p c.swap → P (g.play p c.swap)) ↔ ∀ c, g.IsMove p c → P (g.play p c) :=
    ⟨fun h c => h c.swap, fun h _ => h _⟩
  have terminal (p) : h.Terminal (p ∘ Prod.swap) ↔ g.Terminal p := by simp only [Game.Terminal, ended, move, some]
  have ult (p) : h.Ult (p ∘ Prod.swap) ↔ g.Ult p := by
    simp only [Game.Ult, move, play, terminal, some fun c => g.IsMove p c ∧ g.Terminal (g.play p c)]
  cases kind <;> simp only [Class.Holds, Game.Penult, Game.Saturated, Game.Live, move, play, ended, terminal, ult, all]

theorem road_transposed {steps other : List (Int × Int)} (swapped : ∀ s ∈ steps, s.swap ∈ other) {p : Position m n}
    (h : (roadGame steps m n).Ended p) : (roadGame other n m).Ended (p ∘ Prod.swap) := by
  obtain ⟨a, b, sides, road⟩ := h
  refine ⟨a.swap, b.swap, sides.symm, ?_⟩
  clear sides
  induction road with
  | single token => exact .single token
  | extend _ step token ih =>
    obtain ⟨s, mem, either⟩ := step
    exact ih.extend ⟨_, swapped s mem, either.imp .symm .symm⟩ token

variable {a : Machine σ}

/-- It accepts exactly the transposes of the positions that are `Wanted`. -/
def Machine.DecidesTall (a : Machine σ) (w : Nat) (Wanted : ∀ n, Position n w → Prop) : Prop :=
  a.Decides w fun n p => Wanted n (p ∘ Prod.swap)

theorem Machine.DecidesTall.and {τ : Type} {b : Machine τ} {P Q} (p : a.DecidesTall w P) (q : b.DecidesTall w Q) :
    (a.and b).DecidesTall w fun n x => P n x ∧ Q n x := Decides.and p q

theorem Machine.Decides.tall {steps : List (Int × Int)} (kind : Class)
    (decides : a.Decides w fun n p => kind.Holds (roadGame (steps.map Prod.swap) w n) p) :
    a.DecidesTall w fun n p => kind.Holds (roadGame steps n w) p :=
  decides.congr fun n p =>
    have back (s) (mem : s ∈ steps.map Prod.swap) : s.swap ∈ steps := let ⟨_, step, is⟩ := List.mem_map.1 mem; is ▸ step
    (holds_transposed (g := roadGame _ w n) (h := roadGame steps n w) rfl
      (fun _ => ⟨road_transposed fun _ => List.mem_map_of_mem, road_transposed back⟩) kind p).symm

variable [DecidableEq σ] [Hashable σ] {Wanted : ∀ n, Position n w → Prop}

theorem Machine.DecidesTall.tokens (decides : a.DecidesTall w Wanted) {n} (g : Game n w) (Allowed : Nat → Prop)
    [DecidablePred Allowed] (check : a.checkTokens w n Allowed) : ∀ p, Wanted n p → Allowed (g.tokens p) :=
  fun p wanted => tokens_transposed g (tak w n) p ▸ Decides.tokens decides _ Allowed check (p ∘ Prod.swap) wanted

theorem Machine.DecidesTall.formula (decides : a.DecidesTall w Wanted) {goal value least period step n}
    (grows : Grows value least period step) (check : a.checkFormula w goal value least period step) (long : 0 < n) (g : Game n w) :
    goal.IsBestOf g.tokens (Wanted n) (value n) := by
  have wide := Decides.formula decides grows check long (tak w n)
  generalize value n = value at wide
  cases value
  · exact fun p => wide (p ∘ Prod.swap)
  · obtain ⟨⟨p, wanted, count⟩, bound⟩ := wide
    exact ⟨⟨_, wanted, (tokens_transposed ..).trans count⟩,
      fun p wanted => tokens_transposed g (tak w n) p ▸ bound (p ∘ Prod.swap) wanted⟩

theorem Machine.DecidesTall.fewest (decides : a.DecidesTall w Wanted) {g : ∀ n, Game n w} {value least period step}
    (grows : Grows value least period step) (check : a.checkFormula w .fewest value least period step) (n) (long : 0 < n) :
    Fewest (g n).tokens (Wanted n) (value n) := (decides.formula grows check long (g n)).fewest

theorem Machine.DecidesTall.most (decides : a.DecidesTall w Wanted) {g : ∀ n, Game n w} {value least period step}
    (grows : Grows value least period step) (check : a.checkFormula w .most value least period step) (n) (long : 0 < n) :
    Most (g n).tokens (Wanted n) (value n) := (decides.formula grows check long (g n)).most

end Penult.Sweep
