def expecting(question, word):
    return {"question": question, "expect": {"must": {"contains": word}}}


def test_stored_answers_are_judged_by_todays_goldens_without_asking(workspace, chat, write_chain):
    before = {"fixed": "say new", "broken": "say right", "crashed": "crash", "edited": "say right"}
    write_chain(before)
    first = workspace.run(out="first")
    asked = len(chat.asked)
    after = {"fixed": expecting("say new", "new"), "broken": expecting("say right", "other")}
    write_chain(before | after | {"edited": "say right now"})
    again = workspace.harness("rescore", first.results["run_id"], "--out", "out")
    assert again.statuses == {
        "fixed": "passed",
        "broken": "failed",
        "crashed": "failed",
        "edited": "error",
    }
    assert (again.code, len(chat.asked)) == (1, asked)
    assert again.results["run_id"] != first.results["run_id"]
