// esbuild does not follow `new URL('…', import.meta.url)`, which is how the package names its wasm and its books.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

const OUR_SOURCE = fileURLToPath(new URL('..', import.meta.url));
const COMMENT_OR_ADDRESS = /\/\*[^]*?\*\/|new URL\(\s*('[^']+'),\s*import\.meta\.url,?\s*\)/g;

/** A plugin that makes esbuild copy those files beside a bundle of format `esm`. */
export default function sobremesa() {
  return {
    name: 'sobremesa',
    /** @param {any} build */
    setup(build) {
      build.onLoad({ filter: /\.js$/ }, async (/** @type {{ path: string }} */ { path }) => {
        if (!path.startsWith(OUR_SOURCE)) return undefined;
        /** @type {string[]} */
        const files = [];
        const code = (await readFile(path, 'utf8')).replace(COMMENT_OR_ADDRESS, (found, file) =>
          file ? `new URL(shippedFile${files.push(file) - 1}, import.meta.url)` : found,
        );
        const imports = files.map((file, index) => `\nimport shippedFile${index} from ${file} with { ships: 'file' };`);
        return { contents: code + imports.join('') };
      });
      build.onLoad({ filter: /./ }, async (/** @type {{ path: string, with: Record<string, string> }} */ file) =>
        file.with.ships ? { contents: await readFile(file.path), loader: 'file' } : undefined,
      );
    },
  };
}
