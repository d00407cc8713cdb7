"""What people have said about slides: collecting it, storing it, and handing it on."""
