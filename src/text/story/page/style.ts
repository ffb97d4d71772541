// A keepsake is opened years later and on friends' old phones, so this keeps to CSS that has long worked everywhere.

const FRAME = `
:root{color-scheme:light;--paper:#f4efe4;--surface:#fffdf8;--sunken:#ebe4d5;--line:#dcd3c0;--ink:#1f2233;--muted:#5b5a62;
--gold:#7d5a06;--gold-wash:#fbefc8;--red:#b5301c;--red-wash:#fbe6e0;--lift:0%;--edge:#8b8372;
--serif:"Hiragino Mincho ProN","Noto Serif CJK JP","Noto Serif JP","Yu Mincho",Georgia,serif}
@media screen and (prefers-color-scheme:dark){:root{color-scheme:dark;--paper:#14161f;--surface:#1e212e;--sunken:#0f1118;
--line:#333749;--ink:#eeebe2;--muted:#a9acbb;--gold:#e8c468;--gold-wash:#39321d;--red:#ff9582;--red-wash:#3d2123;--lift:35%}}
*{box-sizing:border-box;margin:0;min-width:0;--tint:var(--edge)}
@supports (color:color-mix(in srgb,red,red)){*{--tint:color-mix(in srgb,var(--edge),#fff var(--lift))}}
body{background:var(--paper);color:var(--ink);overflow-wrap:anywhere;line-break:strict;-webkit-text-size-adjust:100%;
font:1rem/1.7 "Hiragino Sans","Noto Sans CJK JP","Noto Sans JP","Yu Gothic UI",Meiryo,system-ui,sans-serif;
font-variant-numeric:tabular-nums;-webkit-print-color-adjust:exact;print-color-adjust:exact}
main{--face:3rem;--gap:.65rem;max-width:44rem;margin:auto;padding:.75rem .75rem 2rem}
ul,ol{padding:0;list-style:none}small{color:var(--muted);font-size:.75rem}summary{cursor:pointer}
pre{white-space:pre-wrap;font:.8rem/1.5 "Noto Sans Mono CJK JP",Osaka-Mono,"MS Gothic",monospace}
.portrait{display:grid;place-items:center;flex:none;width:var(--face);height:var(--face);border:2px solid var(--tint);
border-radius:22%;background:var(--surface) center/cover;forced-color-adjust:none}
.portrait[data-initial]{background:var(--colour);color:var(--on-colour)}
.portrait[data-initial]::before{content:attr(data-initial);font:700 calc(var(--face)*.48)/1 var(--serif)}
.chapter{display:flex;align-items:center;gap:1em;margin:2.4rem 0 1.2rem;font:700 1.05rem var(--serif);letter-spacing:.14em}
.chapter::before,.chapter::after{content:"";flex:1;border-top:1px solid var(--line)}
.fold{margin-top:.75rem;padding:0 .9rem;border:1px solid var(--line);border-radius:10px;font-size:.85rem}
.fold>summary{padding:.55rem 0;color:var(--muted)}.fold[open]{padding-bottom:.8rem}
.kind+*,.cast b,.stage,.line,.verdict,.blow,.board figcaption{word-break:keep-all}
.stage:lang(ja),.line:lang(ja),.blow:lang(ja){word-break:auto-phrase}
footer{margin-top:2rem}.colophon{margin-top:1.2rem;color:var(--muted);font-size:.75rem;text-align:center}`;

const COVER = `
.cover{--ink:#f4efe4;--muted:#c3c4cf;--gold:#e8c468;--lift:30%;padding:2.2rem 1rem 1.8rem;border-radius:16px;
background:#1f2233;color:var(--ink);text-align:center;outline:1px solid #e8c46859;outline-offset:-7px}
.kind{color:var(--gold);font-size:.8rem;letter-spacing:.25em}
.kind+*{margin:.5rem 0;font:700 clamp(1.5rem,6.5vw,2.4rem)/1.35 var(--serif);text-wrap:balance}
.stage{font-family:var(--serif);white-space:pre-line;text-wrap:balance}.stage small{margin-right:.4em;color:var(--gold)}
.cast{--face:clamp(4.5rem,26vw,8.5rem);display:flex;justify-content:center;align-items:flex-start;gap:.3rem;margin-top:1.6rem}
.cast ul{flex:0 1 14rem}.cast li{display:flex;flex-direction:column;align-items:center;line-height:1.45}
.cast .portrait{margin-bottom:.6rem;border-width:3px}.cast b{font:700 1.15rem/1.45 var(--serif)}
.cast .title{color:var(--gold);font-size:.8rem}.cast small{margin-top:.2rem;font-size:.7rem}
.versus{flex:none;color:var(--gold);font:italic 1.3rem/var(--face) Georgia,serif}
.many{--face:4.2rem;flex-wrap:wrap;gap:.8rem .3rem}.many li{width:6.2rem}.many b{font-size:1rem}
.many ul{flex:0 1 auto;display:flex;flex-wrap:wrap;justify-content:center;gap:.8rem .2rem}.many .versus{flex:1 0 100%;line-height:1}`;

const SCENES = `
.scene{position:relative;margin-top:1.4rem;padding-left:calc(var(--face) + var(--gap))}
.scene>.portrait{position:absolute;top:0;left:0}.told{min-height:var(--face)}
.untold,.aside{margin-top:.6rem}
.untold>.portrait,.aside>.portrait{--face:2rem;left:var(--inset,1rem)}
.byline{font-size:.9rem;line-height:1.4}
.words{margin-top:.25rem;padding:.65rem .8rem;border-left:3px solid var(--tint);border-radius:3px 12px 12px 3px;
background:var(--surface);box-shadow:0 1px 2px #1e180a14;line-height:1.85;white-space:pre-wrap}
.action{color:var(--muted);font-family:var(--serif);font-size:.94em;font-weight:500}
.aside .words{margin:0;padding:0;border:0;background:none;box-shadow:none;color:var(--muted);font-size:.85rem}
.undone .words,.undone .line{color:var(--muted);text-decoration:line-through}.undone .card{border-style:dashed}.mark{display:block}
.card{border:1px solid var(--line);border-radius:10px;font-size:.85rem;line-height:1.55}.words+.card{margin-top:.45rem}
.face{display:flow-root;padding:.45rem .65rem}.face::-webkit-details-marker{display:none}
.more{float:right;margin-left:.5em;font-size:.7rem}.more::after{content:" ▾"}[open]>*>.more::after{content:" ▴"}
.card ol{margin:0 .65rem;padding:.5rem 0;border-top:1px dashed var(--line)}.card li small{display:block;padding-left:1em}
.rolls{display:flex;flex-wrap:wrap;gap:.25rem .7rem}.rolls+.line{margin-top:.3rem}
.roll,.roll>span{display:flex;align-items:center;gap:.25rem}.roll>span{flex:none}
.die{min-width:1.7rem;padding:0 .25rem;border:1px solid var(--line);border-radius:6px;background:var(--surface);text-align:center}
.die.red,.die.blue{width:2.1rem;padding:.15rem 0;border:0;color:#fff;font-size:1.1rem;line-height:1.05;box-shadow:inset 0 -2px #0003}
.die.red{background:#b5301c}.die.blue{background:#2453ad}.die small{display:block;color:inherit;font-size:.6rem;font-weight:400;line-height:1.2}
.line{display:block}.outcome{font-weight:700}
.gauges{display:grid;grid-template-columns:fit-content(40%) 1fr auto;align-items:center;gap:0 .5rem;margin-top:.35rem;font-size:.75rem}
.gauge{display:contents}.gauge>:last-child{text-align:right}
.gauge i{height:.45rem;border-radius:1rem;box-shadow:inset 0 0 0 1px var(--line);
background:linear-gradient(90deg,var(--tint) var(--now),var(--line) 0 var(--was),transparent 0)}
.moment{margin-top:.45rem;padding:.4rem .6rem;border:solid;border-width:1px 0;background:var(--gold-wash);color:var(--gold);text-align:center}
.moment b{font:700 1.2rem var(--serif);letter-spacing:.16em}.moment span{font-size:.8rem}
.survival{background:var(--red-wash);color:var(--red)}.knockout{border:0;background:var(--ink);color:var(--paper)}`;

const BOARD = `
.board{margin:.6rem 0 1rem;text-align:center}.board pre{display:inline-block;text-align:left}
.board figcaption{margin-top:.4rem;color:var(--muted);font-size:.75rem}
.ground{--cell:min(2.5rem,calc((100vw - 8rem)/var(--columns)));position:relative;left:.5rem;margin:2rem auto 0;
width:calc(var(--cell)*var(--columns));height:calc(var(--cell)*var(--rows));border-radius:2px;box-shadow:0 0 0 2px var(--line);
background:repeating-conic-gradient(var(--sunken) 0 25%,var(--surface) 0 50%) 0 0/calc(2*var(--cell)) calc(2*var(--cell))}
.ground>*{position:absolute;left:calc(var(--cell)*(var(--x) + .5 + var(--shift,0)*.45));top:calc(var(--cell)*(var(--y) + .5 + var(--shift,0)*.45));transform:translate(-50%,-50%)}
.ground>small{margin:calc(max(-1*var(--y),0)*(var(--cell)/2 - .7rem)) 0 0 calc(max(-1*var(--x),0)*(var(--cell)/2 - .7rem));white-space:nowrap}
.shaded{width:var(--cell);height:var(--cell);background:repeating-linear-gradient(-45deg,#d2452c55 0 2px,#d2452c14 2px 6px)}
.wall{width:4px;height:4px;border-radius:2px;background:var(--muted)}.upright{height:calc(var(--cell) + 4px)}.level{width:calc(var(--cell) + 4px)}
.piece{--face:calc(var(--cell)*var(--size,.86))}.piece:not(.out){z-index:1}.piece .portrait{border-radius:50%}.out .portrait{filter:grayscale(1);opacity:.5}
.piece b{position:absolute;right:-.6rem;bottom:-.5rem;padding:0 2px;border-radius:3px;background:var(--ink);color:var(--paper);font-size:.6rem;line-height:1.3;white-space:nowrap}
.thing{display:block;width:calc(var(--face)*.6);height:calc(var(--face)*.6);background:var(--gold);transform:rotate(45deg)}`;

const ENDING = `
.plaque{--face:5.5rem;padding:1.5rem 1rem 1rem;border:1px solid var(--line);border-radius:16px;background:var(--surface);text-align:center}
.winners{display:flex;flex-wrap:wrap;justify-content:center;gap:.5rem;margin-bottom:.6rem}
.verdict{font:700 1.6rem/1.4 var(--serif);text-wrap:balance}
.blow{margin-top:1rem;padding:.6rem .8rem;border-radius:10px;background:var(--gold-wash);font-size:.9rem;text-wrap:balance}
.blow>*{display:block}.blow small{color:var(--gold);font-weight:700;letter-spacing:.2em}
.chart{margin-top:1.3rem;font-size:.85rem}.chart figcaption{color:var(--muted)}
.plot{padding:.8rem .7rem 2rem 2.4rem}.plot svg{display:block;overflow:visible}
.plot line{stroke:var(--line)}.plot text{fill:var(--muted);font-size:11px}
.series polyline{fill:none;stroke:var(--tint);stroke-width:2.5;stroke-linejoin:round;vector-effect:non-scaling-stroke}
.series circle{fill:var(--tint)}
.chart ul{display:flex;flex-wrap:wrap;justify-content:center;gap:0 1.2rem}.chart li svg{margin-right:.4rem}
.gallery ul{--face:3.5rem;display:grid;grid-template-columns:repeat(auto-fill,minmax(9.5rem,1fr));gap:.7rem;font-size:.8rem;line-height:1.4}
.gallery li{display:flex;align-items:center;gap:.5rem}.gallery small{display:block}`;

const WIDE_AND_PRINT = `
@media (min-width:40rem){main{--face:4.5rem;--gap:1rem;--inset:2.5rem;padding-top:2rem}.cover{padding:3rem 2rem 2.4rem}
.words{padding:.8rem 1.1rem}.plaque{padding:2rem 2rem 1.4rem}.gauges{max-width:24rem}.many .versus{flex:none;line-height:var(--face)}}
@page{margin:16mm}
@media print{:root{--paper:#fff;--surface:#fff;font-size:10pt}main{max-width:none;padding:0}
.cover{--ink:#1f2233;--muted:#5b5a62;--gold:#7d5a06;--lift:0%;background:none;outline-color:var(--gold)}
.words{box-shadow:none}.more,.fold:not([open]){display:none}
.chapter,.byline{break-after:avoid}.scene,.ending,.gallery{break-inside:avoid}}`;

export const STYLE = [FRAME, COVER, SCENES, BOARD, ENDING, WIDE_AND_PRINT].join("");
