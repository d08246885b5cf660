export * from '../boards/rows.js';
