import type { Point, Shape, TerrainView } from "coffin-canyon";
import type { JSX } from "preact";
import { centreOf, grain, outlineOf, short, strew } from "../drawing.ts";
import { type Look, lookOf, TRAIT_LOOKS } from "./looks.ts";
import { PROPS, type PropName } from "./props.ts";

export function Strewn({ prop, spots }: { readonly prop: PropName; readonly spots: readonly Point[] }): JSX.Element {
  return (
    <g data-prop={prop}>
      {spots.map(([x, y]) => (
        <g key={`${x} ${y}`} transform={`translate(${short(x)} ${short(y)}) scale(${short(0.9 + grain(x, y) * 0.35)})`}>
          <g style={{ animationDelay: `${-short(grain(y, x) * 3)}s` }}>
            {PROPS[prop].map(([fill, path]) => (
              <path key={path} fill={fill} d={path} />
            ))}
          </g>
        </g>
      ))}
    </g>
  );
}

const SEAM = { fill: "none", stroke: "#1d120c77", "stroke-width": 0.06 };

function seams([x, y, width, height]: Shape["bounds"], isUpright: boolean, gap: number): string {
  const count = Math.min(60, Math.round((isUpright ? width : height) / gap));
  const line = (part: number): string =>
    isUpright ? `M${short(x + width * part)} ${y}v${height}` : `M${x} ${short(y + height * part)}h${width}`;
  return Array.from({ length: Math.max(0, count - 1) }, (_, place) => line((place + 1) / count)).join("");
}

function Steps({ shape, fills }: { readonly shape: Shape; readonly fills: readonly string[] }): JSX.Element {
  const [x, y] = centreOf(shape);
  const [, , width, height] = shape.bounds;
  const rim = (size: number): string =>
    Array.from({ length: 11 }, (_, place) => {
      const [angle, reach] = [(place / 11) * 2 * Math.PI, size * (0.44 + grain(x + place, y + size) * 0.12)];
      return `${short(x + Math.cos(angle) * width * reach)},${short(y + Math.sin(angle) * height * reach)}`;
    }).join(" ");
  return (
    <>
      {fills.map((fill, step) => (
        <polygon key={step} {...SEAM} fill={fill} points={rim(0.92 - step * 0.27)} />
      ))}
    </>
  );
}

function Built({ shape, build }: { readonly shape: Shape; readonly build: Look["build"] }): JSX.Element | null {
  const { bounds, corners } = shape;
  const [x, y, width, height] = bounds;
  const [middleX, middleY] = centreOf(shape);
  const half = Math.min(width, height) / 2;
  if (build === "terraces") return <Steps shape={shape} fills={["#ffcf8a30", "#ffcf8a38", "#ffe2b048"]} />;
  if (build === "hollow") return <Steps shape={shape} fills={["#1d120c38", "#1d120c40", "#1d120c50"]} />;
  if (build === "ring") {
    const spots = Array.from({ length: 9 }, (_, place): Point => {
      const angle = (place / 9) * 2 * Math.PI;
      return [middleX + Math.cos(angle) * width * 0.37, middleY + Math.sin(angle) * height * 0.37];
    });
    return <Strewn prop="menhir" spots={spots} />;
  }
  if (build === "tank") {
    return (
      <g stroke="#1d120c" stroke-width={0.09}>
        <path
          stroke="#b98445"
          stroke-width={0.16}
          d={`M${x} ${y}l${width} ${height}m0 ${-height}l${-width} ${height}`}
        />
        <circle cx={middleX} cy={middleY} r={half * 0.88} fill="#a06c38" />
        <circle cx={middleX} cy={middleY} r={half * 0.66} fill="#3f7580" />
        <Strewn prop="ripple" spots={[[middleX, middleY]]} />
      </g>
    );
  }
  // The rest are laid out on a rectangle.
  if (corners?.length !== 4 || corners.some(([cornerX]) => cornerX !== x && cornerX !== x + width)) return null;
  if (build === "planks") {
    const posts = corners.map(([postX, postY]) => `M${postX - 0.2} ${postY - 0.2}h.4v.4h-.4z`).join("");
    return (
      <>
        <path {...SEAM} d={seams(bounds, false, 0.45)} />
        <rect {...{ x, y, width, height }} fill="none" stroke="#4a2c17" stroke-width={0.28} />
        <path fill="#1d120c" d={posts} />
      </>
    );
  }
  if (build === "wagon") {
    const wheels = [0.12, 0.66].flatMap((part) =>
      [y - 0.1, y + height - 0.15].map((top) => `M${x + width * part} ${top}h${width * 0.22}v.25h${-width * 0.22}z`),
    );
    return (
      <>
        <rect x={x + 0.2} y={y + 0.22} width={width - 0.4} height={height - 0.44} rx={0.35} fill="#e6d5b0" />
        <path {...SEAM} d={seams(bounds, true, 0.7)} />
        <path fill="#1d120c" d={wheels.join("")} />
      </>
    );
  }
  return build === "roof" ? (
    <>
      <rect {...{ x, y, width }} height={height / 2} fill="#b9602a" />
      <path {...SEAM} d={seams(bounds, true, 0.4)} />
      <path stroke="#1d120c" stroke-width={0.14} d={`M${x} ${middleY}h${width}`} />
      <path fill="#2b2622" d={`M${x + width * 0.68} ${y + height * 0.14}h.5v.5h-.5z`} />
    </>
  ) : null;
}

/** A terrain piece as what it is, with its fire, smoke or taint. */
export function Terrain({ piece }: { readonly piece: TerrainView }): JSX.Element | null {
  const { shape, is, id } = piece;
  if (!shape) return null;
  const { fill, build, strewn } = lookOf(piece);
  const outline = outlineOf(shape);
  const isTall = is.includes("impassable") || is.includes("solid");
  return (
    <g class="field-piece" data-terrain={id} data-tall={isTall || undefined}>
      {isTall && <path d={outline} fill="#3a160899" transform="translate(.4 .45)" />}
      <path class="field-footprint" d={outline} fill={fill} />
      <Built shape={shape} build={build} />
      {strewn && <Strewn prop={strewn[0]} spots={strew(shape, strewn[1])} />}
      {Object.entries(TRAIT_LOOKS).map(
        ([trait, look]) =>
          is.some((tag) => tag === trait) && (
            <g key={trait} data-trait={trait}>
              <path d={outline} fill={look.fill} />
              <Strewn prop={look.strewn[0]} spots={strew(shape, look.strewn[1])} />
            </g>
          ),
      )}
    </g>
  );
}
