import { createHash } from 'node:crypto'
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals'
import commonjs from '@rollup/plugin-commonjs'
import { nodeResolve } from '@rollup/plugin-node-resolve'
import terser from '@rollup/plugin-terser'
import { minifySync } from 'oxc-minify'
import esbuild from 'rollup-plugin-esbuild'
import typescript from 'typescript'
import tsconfig from './tsconfig.json' with { type: 'json' }

const compilerOptions = { ...tsconfig.compilerOptions, module: 'preserve', importHelpers: true }

/** esbuild would copy its helper for decorators into every file. */
const compileTypeScript = {
  name: 'compile-typescript',
  transform: (code, id) =>
    id.endsWith('.ts') ? typescript.transpileModule(code, { compilerOptions }).outputText : null,
}

/** Makes tag names unique to a build: see elements/define.ts. */
const hashTagNames = {
  name: 'hash-tag-names',
  renderChunk: code => code.replaceAll('dshd-', `dshd${createHash('sha256').update(code).digest('hex').slice(0, 6)}-`),
}

/** DSH loads a plugin's browser half as one classic script that hands it a CommonJS factory. */
const wrapForLoader = {
  name: 'wrap-for-loader',
  renderChunk: code =>
    `window.__ModuleLoader__.load({ id: 'dsh-deck', factory(require) { const exports = {};\n${code}\nreturn exports } })`,
}

function onwarn(warning) {
  if (!(warning.ids ?? [warning.id]).every(id => id?.includes('node_modules'))) throw new Error(warning.message)
}

/** Licences are in lib/NOTICES.txt, in full. */
const minify = terser({ ecma: 2022, compress: { passes: 2 }, format: { comments: false } })

/** Finds another 1% after terser, which the bundle's size limit needs. */
const minifyAgain = {
  name: 'minify-again',
  renderChunk: (code, { fileName }) => minifySync(fileName, code, { compress: { target: 'es2022' } }).code,
}

export default [
  {
    input: 'host/index.ts',
    external: [/^node:/],
    output: { file: 'lib/index.js', format: 'es' },
    plugins: [nodeResolve({ exportConditions: ['node'] }), commonjs(), esbuild({ target: 'node24' })],
    onwarn,
  },
  {
    input: 'elements/bridge/index.ts',
    external: ['react', 'react-dom'],
    output: { file: 'lib/client.js', format: 'cjs', plugins: [hashTagNames, wrapForLoader, minify, minifyAgain] },
    plugins: [
      nodeResolve({ browser: true, exportConditions: ['production'] }),
      // Its defaults would join words that stand in neighbouring elements.
      minifyTemplates({
        exclude: 'node_modules/**',
        failOnError: true,
        options: { minifyOptions: { conservativeCollapse: true, keepClosingSlash: true } },
      }),
      compileTypeScript,
      esbuild({
        target: 'es2022',
        include: /\.js$/,
        exclude: [],
        define: { 'process.env.NODE_ENV': '"production"' },
      }),
    ],
    onwarn,
  },
]
