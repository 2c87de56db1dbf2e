import biobots from './biobots/tool.js';
import chocolate from './chocolate/tool.js';
import sprouts from './sprouts/tool.js';
import analysis from './sprouts-analysis/tool.js';
import puzzles from './sprouts-puzzles/tool.js';
import cake from './cake/tool.js';

export const tools = [biobots, chocolate, sprouts, puzzles, analysis, cake];
