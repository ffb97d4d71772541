// As plain as a match's style, and for the same reason.

export const EVENT_STYLE = `
.about{margin-top:1rem;white-space:pre-wrap}.dates{color:var(--muted);font-size:.8rem}
.podium{--face:4.2rem;display:flex;flex-wrap:wrap;justify-content:center;gap:1rem .4rem;margin-top:1.4rem}
.podium li{display:flex;flex:0 1 6rem;flex-direction:column;align-items:center;gap:.2rem;line-height:1.35}
.podium .alone{--face:8rem;flex-basis:100%;font-size:1.4rem}.podium b,.place{font-family:var(--serif);font-weight:700}.place{color:var(--gold)}
.named{--face:1.75rem;display:flex;align-items:center;gap:.45rem;line-height:1.3}.named small{flex:none;font-weight:400}
.subhead{margin:1.4rem 0 .5rem;font:700 1rem var(--serif)}.subhead small{font-weight:400}
.tree{display:flex;font-size:.85rem}.tree ul{flex:1}.tree li{display:grid;align-items:center;height:2.3rem;font-weight:700}
.tree .named{padding:.1rem;border-radius:8px;background:var(--surface);min-height:2rem}
.tree bdi{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.tree .beaten{color:var(--muted);font-weight:400}
.tree>div{position:relative;flex:none}.tree svg{position:absolute;width:100%;height:100%;overflow:visible}
.tree path{fill:none;stroke:var(--edge);vector-effect:non-scaling-stroke}.tree path+path{stroke:var(--red);stroke-width:3;stroke-linecap:square}
.table{width:100%;border-collapse:collapse;font-size:.9rem}.table caption{margin:1rem 0 .3rem;font:700 1rem var(--serif);text-align:left}
.table th,.table td{padding:.3rem .3rem;border-bottom:1px solid var(--line);text-align:center;white-space:nowrap}
.table th:nth-child(2){width:100%;text-align:left;white-space:normal}.table thead{color:var(--muted);font-size:.75rem}
.places li{display:grid;grid-template-columns:6rem 1fr;align-items:center;padding:.15rem 0}
.bout{padding:.7rem 0;border-top:1px solid var(--line)}.bout>.named{margin:.2rem 0}.bout>.won{font-weight:700}.bout>.won small{color:var(--red)}
.bout>p:not(.named){font-size:.85rem}.bout a{color:inherit}.missing{color:var(--red)}
.reading>summary{padding:.4rem 0;color:var(--gold);font-weight:700}.reading[open]{padding-bottom:1.5rem}
.annals li,.annals dd{margin-bottom:.5rem}.annals dt{font-weight:700}`;
