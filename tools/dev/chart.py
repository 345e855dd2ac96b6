"""Draws the chart of docs/performance.md from the output of `./dev bench host`, with both peers."""
import re
import sys

Bars = dict[str, float]

WIDTH, LEFT, LONGEST, ROW = 680, 190, 430, 24


def panels(ratio: Bars) -> dict[str, Bars]:
    """Each case compares two contenders, so a time beside EnTT's can take two of them."""
    packed, plain = ratio["packed-entt-100k"], ratio["dispatch-entt-100k"]
    new_packed, new_plain = ratio["packed-respawn-100k"], ratio["respawn-moving-100k"]
    return {
        "Moving 100,000 objects": {
            "libscene, packed": packed,
            "libscene, a callback each": plain,
            "EnTT": 1,
            "flecs": packed / ratio["packed-flecs-100k"],
            "a plain array": packed / ratio["packed-100k"],
            "C++ virtual calls": plain / ratio["dispatch-100k"],
        },
        "Replacing a tenth one by one, and moving all": {
            "libscene, packed": new_packed,
            "libscene, a callback each": new_plain,
            "EnTT": 1,
            "flecs": new_packed / ratio["packed-respawn-flecs-100k"],
            "C++ virtual calls": new_plain / ratio["respawn-virtual-100k"],
        },
    }


def draw(charts: dict[str, Bars]) -> str:
    parts, y = [], ROW
    for title, bars in charts.items():
        parts.append(f'<text x="10" y="{y}"><tspan font-weight="bold">{title}:</tspan> '
                     "time for a frame, with EnTT as 1</text>")
        for name, time in sorted(bars.items(), key=lambda bar: bar[1]):
            y += ROW
            length = round(LONGEST * time / max(bars.values()))
            colour = "#2f6fc0" if name.startswith("libscene") else "#a8adb5"
            parts.append(f'<text x="{LEFT - 8}" y="{y}" text-anchor="end">{name}</text>'
                         f'<rect x="{LEFT}" y="{y - 13}" width="{length}" height="17" '
                         f'fill="{colour}"/>'
                         f'<text x="{LEFT + length + 6}" y="{y}">{time:.2f}</text>')
        y += 2 * ROW
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y - ROW}" '
        'font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>', *parts, "</svg>"])


if __name__ == "__main__":
    figures = re.findall(r"^(\S+) +([\d.]+) ", sys.stdin.read(), re.MULTILINE)
    print(draw(panels({name: float(figure) for name, figure in figures})))
