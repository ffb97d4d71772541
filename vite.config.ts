import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

// `--mode static` leaves rooms out, for a plain file host.
export default defineConfig(({ mode }) => ({
  root: "src/web",
  base: "./",
  define: { HAS_ROOMS: mode !== "static" },
  worker: { format: "es" },
  build: { outDir: `../../dist/${mode === "static" ? "static" : "web"}`, emptyOutDir: true },
  plugins: [
    react(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "worker",
      filename: "sw.ts",
      injectRegister: false,
      injectManifest: { globPatterns: ["**/*.{js,css,html,svg,png}"], rollupFormat: "iife" },
      manifest: {
        name: "Mogisen 模擬戦",
        short_name: "模擬戦",
        description: "PBWの模擬戦を判定する、審判と対戦部屋",
        lang: "ja",
        display: "standalone",
        background_color: "#f4efe4",
        theme_color: "#1f2233",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
}));
