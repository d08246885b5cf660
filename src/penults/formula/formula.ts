export { expressionAt, type LengthFormula, valueAt } from '../../trusted/strips/formula.js';
