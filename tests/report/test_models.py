"""A model's result in the browser."""

from playwright.sync_api import expect

from tests.helpers import store_run


def test_the_plot_and_the_list_open_any_node(visit, tmp_path):
    nodes = [
        {
            "op": "Tanh",
            "node": f"block{n}/<b>",
            "source": f"model.py:{n}",
            "error": 1e-7,
            "allowance": 1e-6,
        }
        for n in range(30)
    ]
    nodes[20] |= {"op": "Conv2D", "answer": "wrong", "note": "its result is wrong", "error": 0.02}
    culprit = {key: nodes[20][key] for key in ("op", "node", "source")}
    result = {"id": "model/step", "status": "fail", "message": "Wrong: Conv2D.", "culprit": culprit}
    store_run(tmp_path, result | {"nodes": nodes, "verified": ["my model.py:step", "--train"]})
    page = visit(tmp_path)
    page.get_by_role("link", name="model/step").click()
    detail = page.locator("dialog")
    expect(detail).to_contain_text("block20/<b> (21 of 30)")
    expect(detail).to_contain_text("conformance verify 'my model.py:step' --train --device=cpu")

    plot = detail.locator(".along")
    plot.click(position={"x": plot.bounding_box()["width"] - 2, "y": 50})
    expect(detail).to_contain_text("block29/<b> (30 of 30)")
    detail.get_by_role("searchbox").fill("model.py:7")
    detail.get_by_role("button", name="block7/").click()
    expect(detail).to_contain_text("block7/<b> (8 of 30)")
    detail.get_by_role("slider").press("ArrowRight")
    expect(detail).to_contain_text("block8/<b> (9 of 30)")


def test_a_right_model_opens_where_it_is_farthest_from_eager_and_has_no_score(visit, tmp_path):
    source = "a_folder/" * 12 + "model.py:7"
    nodes = [{"op": op, "node": op, "source": source, "from_eager": 1e-7} for op in ("Mul", "Sum")]
    nodes[1] |= {"from_eager": 1.53, "size": 3e-9}
    result = {"id": "model/step", "status": "pass", "nodes": nodes, "verified": ["model.py:step"]}
    store_run(tmp_path, result, devices=[{"name": "cpu", "kernels": ["Mul", "Sum", "Tanh"]}])
    page = visit(tmp_path, "id=model/step", viewport={"width": 360, "height": 640})
    detail = page.locator("dialog")
    expect(detail).to_contain_text("Sum (2 of 2)")
    expect(detail).to_contain_text("3e-9, as a root mean square. A difference as large as the")
    expect(detail).to_contain_text("Judged2 of 2 nodes")
    assert detail.evaluate("x => x.scrollWidth <= x.clientWidth")
    expect(page.locator(".device")).to_contain_text("Of 3 kernels, 2 passed")
    expect(page.locator(".device")).not_to_contain_text("judged results")
