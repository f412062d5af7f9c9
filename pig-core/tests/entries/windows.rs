//! Programs in a job object.

use std::time::Duration;

use crate::class::Class;
use crate::to;

/// Windows cannot delete a file that a process has open, so the deletion shows that Python is gone.
#[test]
#[ignore = "needs Python"]
fn a_wrapped_program_ends_with_its_wrapper() {
    let mut class = Class::new(&[]);
    class.write(
        "slow.py",
        "import time\nlog = open('open.txt', 'w')\ntime.sleep(600)\n",
    );
    class.write("slow.bat", "@python slow.py\r\n");
    class.loader = class.loader.with_timeout(Duration::from_secs(10));
    class.assert_fails("live:./slow.bat", &to(20), &["timed out"]);
    std::fs::remove_file(class.path().join("open.txt")).unwrap();
}
