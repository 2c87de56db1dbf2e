import { css } from 'lit';

/** The drawing. `--px` is one screen pixel in board units, and `--side` the colour of a player. */
export const boardStyles = css`
  sobremesa-sprouts-board {
    --ground: color-mix(in srgb, light-dark(#fff, #000) 30%, var(--paper));
    position: relative;
    display: block;
    width: 100%;
    max-width: max(280px, 92svh);
    margin: 0 auto;
  }
  .board {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: var(--ground);
    box-shadow: 0 0 0 1px var(--line);
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .board:focus:not(:focus-visible) {
    outline: 0;
  }
  .board * {
    pointer-events: none;
  }
  .aim {
    cursor: pointer;
  }
  .grab {
    cursor: grab;
  }
  .show-all {
    position: absolute;
    top: 6px;
    right: 6px;
  }
  .p1 {
    --side: var(--player-1);
  }
  .p2 {
    --side: var(--player-2);
  }
  .actions,
  .ways {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .actions {
    flex-wrap: wrap;
  }
  .actions button {
    padding-inline: 0.55em;
  }
  .actions .primary.push {
    min-width: 5.5em;
  }
  .push {
    margin-left: auto;
  }
  .actions .icon {
    display: grid;
    place-items: center;
    width: 36px;
    padding: 0;
  }
  .icon svg {
    width: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  .ways {
    font-variant-numeric: tabular-nums;
  }
  .finished {
    fill: var(--ink);
    fill-rule: evenodd;
    opacity: 0.07;
  }
  .curve,
  .stroke,
  .preview,
  .arm,
  .fault {
    stroke: var(--side, var(--ink));
    stroke-width: calc(2 * var(--px));
  }
  .last,
  .ready,
  .fault {
    stroke-width: calc(3.4 * var(--px));
  }
  .grow-0,
  .grow-1 {
    animation: grow 0.22s linear backwards;
  }
  .grow-1 {
    animation-delay: 0.22s;
  }
  @keyframes grow {
    from {
      stroke-dasharray: 0 2;
      visibility: hidden;
    }
    to {
      stroke-dasharray: 1 2;
    }
  }
  .preview,
  .astray {
    stroke-dasharray: calc(5 * var(--px)) calc(6 * var(--px));
  }
  .preview {
    stroke-width: calc(2.8 * var(--px));
  }
  .preview-spot {
    fill: var(--side);
  }
  .illegal,
  .fault {
    stroke: var(--bad);
  }
  .dot {
    fill: var(--ink);
    transition: fill 0.5s;
  }
  .dead .dot {
    fill: var(--edge);
  }
  .new {
    animation: appear 0.2s 0.2s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  .leaf {
    fill: light-dark(#5f9e4f, #7dbb6c);
  }
  .dead .leaf {
    fill: var(--line);
  }
  .halo {
    fill: var(--side);
    opacity: 0;
    transition: opacity 0.15s;
  }
  .lit {
    stroke: var(--side);
    stroke-width: calc(1.5 * var(--px));
    fill-opacity: 0.3;
    opacity: 0.5;
  }
  .end {
    opacity: 0.45;
  }
  .cursor {
    stroke: var(--ink);
    stroke-width: calc(2 * var(--px));
  }
  .board text {
    fill: var(--ink);
    stroke: var(--ground);
    stroke-width: calc(3 * var(--px));
    paint-order: stroke;
    font: 600 calc(12 * var(--px)) var(--sans);
    text-anchor: middle;
    dominant-baseline: central;
  }
  .dead text {
    fill: var(--muted);
    font-weight: 400;
  }
  .kin {
    stroke: color-mix(in srgb, var(--good) 24%, var(--ground));
    stroke-width: calc(9 * var(--px));
  }
  .blunder {
    stroke: color-mix(in srgb, var(--bad) 35%, var(--ground));
    stroke-width: calc(12 * var(--px));
  }

  .survivor .dot {
    fill: var(--good);
  }
  .neighbour .dot {
    fill: var(--paper);
    stroke: var(--good);
    stroke-width: calc(2 * var(--px));
  }
  .pharisee .dot {
    fill: var(--player-4);
  }
`;
