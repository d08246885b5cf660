export { type Band, repeated } from '../../trusted/strips/question.js';
