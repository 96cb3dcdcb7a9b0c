// Prints the stats of an unpacked web export, run in Chromium: node browser-hash.mjs SITE PARAMETERS

import { launch, measure, serve } from "../../runtime/web/tests/browser.js";

const [site, parameters] = process.argv.slice(2);
const browser = await launch();
try {
  const address = `http://127.0.0.1:${await serve(site)}/index.html?headless&${parameters}`;
  console.log(JSON.stringify(await measure(await browser.newPage(), address)));
} finally {
  await browser.close();
}
