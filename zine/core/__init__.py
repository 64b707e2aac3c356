"""What every stage needs: located problems, checked files, the zine's folder."""
