import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import lit from 'eslint-plugin-lit'
import litA11y from 'eslint-plugin-lit-a11y'
import wc from 'eslint-plugin-wc'
import globals from 'globals'
import typescript from 'typescript-eslint'

const BORDERS = {
  dsh: { regex: '^@deepseek-ai/', message: 'Only host/dsh and elements/bridge know DSH.' },
  dshFolder: { regex: '(^|/)dsh/', message: 'Only host/index.ts wires host/dsh. Take what you need as a parameter.' },
  browserHalf: {
    regex: '(^|/)(elements|styles|tokens)/|^(lit|@lit|react|nanostores)',
    message: 'This also runs on the host.',
  },
  hostHalf: { regex: '(^|/)host/(?!contract/)|^node:', message: 'The browser may import only host/contract.' },
  outsideContract: { regex: '^\\.\\./|^node:', message: 'The contract stands alone, because both halves import it.' },
  schemas: {
    regex: '^zod|contract/(model|events|settings|versions|comparison|[a-z-]*routes)',
    allowTypeImports: true,
    message: 'Import types only: zod stays out of the page.',
  },
  react: { regex: '^react|(^|/)bridge/', message: 'Only elements/bridge uses React.' },
  development: { regex: '(^|/)(tests|scripts|gallery)/', message: 'The plugin holds no test, demo or gallery code.' },
}

const border = (files, ...names) => ({
  files,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: [...names, 'development'].map(name => BORDERS[name]) },
    ],
  },
})

export default defineConfig(
  globalIgnores(['lib', '.tools', '.state']),
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs,cjs}'],
    // Tests pass functions to the page.
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha } },
    // Playwright reads a fixture's needs from its first parameter, so that may be `{}`.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strict],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-invalid-void-type': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, ignoreUsingDeclarations: true }],
      // An unhandled rejection ends DSH.
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  {
    files: ['elements/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended'], litA11y.configs.recommended],
    settings: {
      wc: {
        elementBaseClasses: [
          'LitElement',
          'DeckElement',
          'ChatElement',
          'TopicElement',
          'TurnElement',
          'SettingsSection',
        ],
      },
    },
  },
  border(['host/**'], 'dsh', 'dshFolder', 'browserHalf'),
  border(['host/index.ts', 'host/dsh/**'], 'browserHalf'),
  border(['host/contract/**'], 'dsh', 'browserHalf', 'outsideContract'),
  border(['locale/**/*.ts'], 'dsh', 'browserHalf', 'hostHalf', 'schemas'),
  border(['{elements,styles,tokens}/**/*.ts'], 'dsh', 'hostHalf', 'schemas', 'react'),
  border(['elements/bridge/**'], 'hostHalf', 'schemas'),
  {
    files: ['elements/**/*.ts'],
    ignores: ['elements/state/api.ts'],
    rules: { 'no-restricted-globals': ['error', { name: 'fetch', message: 'Call the host through a store.' }] },
  },
)
