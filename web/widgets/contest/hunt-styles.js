import { css } from 'lit';

export const huntStyles = css`
  .hunt {
    --side: 21em;
    scroll-margin: 0.5em;
  }
  .hunt > .stack {
    max-width: 36em;
  }
  .hunt-title {
    font: 600 1.1em var(--sans);
  }
  .hunt .headline {
    font-weight: 700;
    outline: 0;
  }
  .hunt ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9em;
    margin: 0;
    padding-left: 1.5em;
  }
  .hunt li::marker {
    color: var(--accent);
    font: 700 1em var(--sans);
  }
  .hunt li > .stack {
    --gap: 0.4em;
  }
  .hunt .given {
    width: 100%;
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--wash);
    color: inherit;
    font-size: 1em;
    resize: none;
  }
`;
