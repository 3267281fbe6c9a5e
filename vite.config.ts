import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  build: { outDir: 'dist/site' },
  test: { include: ['test/**/*.test.js'] },
});
